/** Tests may look at the work as text. They must then see what the student wrote, and no step counters. */
import { posix } from "node:path";
import type { SourceFile } from "../../../assignment/assignment.ts";
import { oncePer } from "../../../text/once-per.ts";
import type { Script } from "../project.ts";

const QUOTED_SCRIPT = /(?<=["'`])[\w./-]+\.[cm]?[jt]s(?=["'`])/g;
const RUNS_TEXT = /\b(eval|vm|Function|JSDOM|transformFile\w*)\b/;
const TEXT_OF = /([\w$]+)\.toString\(\)|\bString\((?:[\w$]+\.)*([\w$]+)\)/g;

/** The paths of the scripts that a test may read. */
export const scriptsReadBy = ({ text }: SourceFile): string[] =>
  (/\b(readFile|transformFile)/.test(text) && text.match(QUOTED_SCRIPT)) || [];

/** Text that is run, as in jsdom, keeps its counters. */
export const runsText = oncePer((tests: readonly SourceFile[]) => tests.some(({ text }) => RUNS_TEXT.test(text)));

const namesReadBy = oncePer((tests: readonly SourceFile[]) =>
  tests.flatMap(scriptsReadBy).map((path) => posix.basename(path)),
);

/** The scripts that the tests may read, each with its place in the instructor's project. */
export function readAmong(
  scripts: readonly Script[],
  places: ReadonlyMap<SourceFile, string>,
  tests: readonly SourceFile[],
): [Script, string][] {
  const names = namesReadBy(tests);
  return scripts
    .map((script): [Script, string] => [script, places.get(script.file) ?? ""])
    .filter(([, place]) => names.includes(posix.basename(place)));
}

/** As in `expect(sum.toString())`, where the tests call `sum` too. */
export const showsFunctions = (tests: readonly SourceFile[]): boolean =>
  tests.some(({ text }) => [...text.matchAll(TEXT_OF)].some(([, one, other]) => text.includes(`${one ?? other}(`)));

/** The text of each function, by the key that its step counter is given. */
export const functionsIn = (scripts: readonly Script[]): Record<string, string> =>
  Object.assign({}, ...scripts.map(({ reading }) => ("syntax" in reading ? reading.syntax.functions : {})));
