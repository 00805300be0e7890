/** Which tests a build tool's command would run. */
import { posix } from "node:path";
import { methodLabelOf, picks } from "../../assignment/unit-tests/groups.ts";
import type { RecordedTest } from "./rubric.ts";

type Selection = (test: RecordedTest) => boolean;

const ALL: Selection = () => true;
const NAME_OPTIONS = ["-t", "--testNamePattern", "-g", "--grep", "--test-name-pattern"];
/** Others that take a value, which is then no file. */
const OTHER_OPTIONS = /^(-[crRu]|--(config|require|reporters?|timeout|testTimeout|ui|env|environment|maxWorkers))$/;
/** These choose tests in ways that are not followed here. */
const UNFOLLOWED =
  /^(-[if]|--(invert|fgrep|ignore|exclude|shard|project|selectProjects|testPathIgnorePatterns|test-skip-pattern))(=|$)/;

const wordsOf = (command: string): string[] =>
  (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

/** Nothing unless it runs tests once, in a way that we know. `scripts` are those of package.json. */
export function selectionBy(command: string, scripts: Readonly<Record<string, unknown>> = {}): Selection | undefined {
  const steps = (command.match(/(?:"[^"]*"|'[^']*'|[^;&\n"'])+/g) ?? []).map(wordsOf);
  const selections = steps.flatMap((words) => selectionIn(words, scripts) ?? []);
  return selections.length > 0 ? (test) => selections.some((selects) => selects(test)) : undefined;
}

function selectionIn(words: readonly string[], scripts: Readonly<Record<string, unknown>>): Selection | undefined {
  const [first = "", ...args] = words;
  const program = posix.basename(first).replace(/\.(bat|cmd|js)$/, "");
  if (words.some((word) => word.startsWith("|"))) return undefined;
  if (/^(\w+=.*|sudo|npx|sh|bash|cross-env)$/.test(first)) return selectionIn(args, scripts);
  if (/^mvnw?$/.test(program)) return byMaven(args);
  if (/^gradlew?$/.test(program)) return byGradle(args);
  if (/^(jest|vitest|mocha)$/.test(program)) return byScriptRunner(args[0] === "run" ? args.slice(1) : args);
  if (program === "node" && args.includes("--test")) return byScriptRunner(args);
  if (!/^(npm|yarn|pnpm)$/.test(program)) return undefined;
  const [name = "", ...rest] = args[0] === "run" ? args.slice(1) : args;
  const script = scripts[name];
  if (/^t(est)?$/.test(name)) return byScriptRunner(rest);
  return typeof script === "string" ? selectionIn([...wordsOf(script), ...rest], {}) : undefined;
}

/** What follows each of these options, as the next word or after "=". */
const valuesOf = (args: readonly string[], options: readonly string[]): string[] =>
  args.flatMap((arg, i) => {
    const joined = options.find((option) => arg.startsWith(`${option}=`));
    return joined ? arg.slice(joined.length + 1) : (options.includes(arg) && args[i + 1]) || [];
  });

/** A JUnit test's class, in full and by itself, and its method. */
function placeOf(test: RecordedTest): { classes: string[]; method: string } {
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
  const fits = (pattern: string, test: RecordedTest): boolean => {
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
  if (patterns.length === 0) return ALL;
  return (test) => {
    const { classes, method } = placeOf(test);
    return patterns.some((pattern) => picks(pattern, [...classes, ...classes.map((name) => `${name}.${method}`)]));
  };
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
