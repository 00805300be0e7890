import { methodLabelOf, picks } from "../../assignment/unit-tests/groups.ts";
import type { TestName } from "../../assignment/unit-tests/results.ts";
import { type Command, type Selection, valuesOf } from "../test-commands.ts";

export function selectionBy({ program, args }: Command): Selection | undefined {
  if (/^mvnw?$/.test(program)) return byMaven(args);
  return /^gradlew?$/.test(program) ? byGradle(args) : undefined;
}

/** A JUnit test's class, in full and by itself, and its method. */
function placeOf(test: TestName): { classes: string[]; method: string } {
  const [type = "", method = ""] = methodLabelOf(test)?.split("#") ?? [];
  const full = [type, type.replace(/\$.*/, "")];
  return { classes: [...full, ...full.map((name) => name.replace(/.*\./, ""))], method };
}

function byMaven(args: readonly string[]): Selection | undefined {
  const listed = (option: string): string[] =>
    valuesOf(args, [option]).flatMap((list) => list.split(",").map((name) => name.trim()));
  const [patterns, tags] = [listed("-Dtest"), listed("-Dgroups")];
  const isFollowed = !args.some((arg) => /^-D($|skipTests|maven\.test\.skip|excludedGroups)|%regex/.test(arg));
  if (!isFollowed || !args.some((arg) => /^(test|verify|package|install|surefire:test)$/.test(arg))) return undefined;
  const fits = (pattern: string, test: TestName): boolean => {
    const [type = "", methods = "*"] = pattern.replace(/^!/, "").split("#");
    const { classes, method } = placeOf(test);
    const name = type.replace(/^\*\*\/|\.java$/g, "").replaceAll("/", ".") || "*";
    return picks(name, classes) && methods.split("+").some((one) => picks(one, [method]));
  };
  const [barred, wanted] = [true, false].map((isBarred) => patterns.filter((one) => one.startsWith("!") === isBarred));
  return (test) =>
    (!wanted?.length || wanted.some((pattern) => fits(pattern, test))) &&
    !barred?.some((pattern) => fits(pattern, test)) &&
    (tags.length === 0 || tags.some((tag) => test.labels.includes(`tag:${tag.replace(/.*\./, "")}`)));
}

function byGradle(args: readonly string[]): Selection | undefined {
  if (args.includes("-x") || !args.some((arg) => /(^|:)(test|check|build)$/.test(arg))) return undefined;
  const patterns = valuesOf(args, ["--tests"]);
  if (patterns.length === 0) return () => true;
  return (test) => {
    const { classes, method } = placeOf(test);
    return patterns.some((pattern) => picks(pattern, [...classes, ...classes.map((name) => `${name}.${method}`)]));
  };
}
