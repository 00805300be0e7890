import { picks } from "../../assignment/unit-tests/groups.ts";
import { type Command, type Selection, valuesOf } from "../test-commands.ts";

const NAME_OPTIONS = ["-t", "--testNamePattern", "-g", "--grep", "--test-name-pattern"];
/** Others that take a value, which is then no file. */
const OTHER_OPTIONS = /^(-[crRu]|--(config|require|reporters?|timeout|testTimeout|ui|env|environment|maxWorkers))$/;
/** These choose tests in ways that are not followed here. */
const UNFOLLOWED =
  /^(-[if]|--(invert|fgrep|ignore|exclude|shard|project|selectProjects|testPathIgnorePatterns|test-skip-pattern))(=|$)/;

export function selectionBy({ program, args, script }: Command): Selection | undefined {
  const afterRun = args[0] === "run" ? args.slice(1) : args;
  if (/^(jest|vitest|mocha)$/.test(program)) return byScriptRunner(afterRun);
  if (program === "node" && args.includes("--test")) return byScriptRunner(args);
  if (!/^(npm|yarn|pnpm)$/.test(program)) return undefined;
  const [name = "", ...rest] = afterRun;
  return /^t(est)?$/.test(name) ? byScriptRunner(rest) : script(name, rest);
}

function byScriptRunner(args: readonly string[]): Selection | undefined {
  if (args.some((arg) => UNFOLLOWED.test(arg))) return undefined;
  const isValue = (i: number): boolean =>
    NAME_OPTIONS.includes(args[i - 1] ?? "") || OTHER_OPTIONS.test(args[i - 1] ?? "");
  const files = [
    ...args.filter((arg, i) => !arg.startsWith("-") && !isValue(i)),
    ...valuesOf(args, ["--testPathPattern", "--testPathPatterns"]),
  ];
  let names: RegExp[];
  try {
    names = valuesOf(args, NAME_OPTIONS).map((pattern) => new RegExp(pattern));
  } catch {
    return undefined;
  }
  const isIn = (file: string, path: string): boolean => picks(`*${file.replace(/^\.\/|\*\*\//g, "")}*`, [path]);
  return ({ path, title }) =>
    (files.length === 0 || files.some((file) => isIn(file, path))) &&
    (names.length === 0 || names.some((name) => name.test(title.replaceAll(" > ", " "))));
}
