import { picks } from "../../assignment/unit-tests/groups.ts";
import { type Command, type Selection, valuesOf } from "../test-commands.ts";

/** These choose tests in ways that are not followed here. */
const UNFOLLOWED = /^(-m|--(deselect|ignore.*|lf|last-failed))(=|$)/;

export function selectionBy({ program, args }: Command): Selection | undefined {
  const [tool, ...rest] = /^(python|py)\d*$/.test(program) && args[0] === "-m" ? args.slice(1) : [program, ...args];
  const [word] = valuesOf(rest, ["-k"]);
  if ((tool !== "pytest" && tool !== "unittest") || rest.some((arg) => UNFOLLOWED.test(arg)) || /\s/.test(word ?? ""))
    return undefined;
  const places = rest.filter((arg) => !arg.startsWith("-") && arg !== word && arg !== "discover");
  // pytest writes tests/test_a.py::Class::test_b, and unittest tests.test_a.Class.test_b.
  const dotted = (text: string): string => text.replace(/^\.\/|\.py\b|\/$/g, "").replace(/\/|::| > /g, ".");
  return ({ path, title }) => {
    const name = `.${dotted(path)}.${dotted(title.replace(/\[.*/, ""))}.`;
    const isPlaced =
      places.length === 0 || places.some((place) => place === "." || name.includes(`.${dotted(place)}.`));
    return isPlaced && picks(`*${word ?? ""}*`, [name]);
  };
}
