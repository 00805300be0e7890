import { uniq } from "es-toolkit";
import { InputError } from "../../errors.ts";
import { type Assignment, type Compare, groupsIn, hasCases } from "../assignment.ts";
import type { CaseFile, Invocation } from "../plugin/types.ts";

export interface Run {
  name: string;
  part: string;
  group: string;
  compare: Compare;
  invocation: Invocation;
}

/**
 * A case is `<name>.in` (standard input) or `<name>.args` (a command line). The start of its name selects the rubric
 * group and the part, by their ids.
 */
export function readRun(file: CaseFile, assignment: Assignment): Run {
  const { parts, rubric } = assignment;
  const groups = groupsIn(rubric).filter(hasCases);
  const part = namedBy(file, parts, "part");
  const group = namedBy(file, groups, "rubric group");
  return {
    name: file.name.replace(/\.\w+$/, ""),
    part: part.id,
    group: group.id,
    compare: compareIn(assignment, group.id),
    invocation: withFiles(invocationOf(file), file),
  };
}

export const compareIn = ({ compare, rubric }: Assignment, group: string): Compare => ({
  ...compare,
  ...groupsIn(rubric).find(({ id }) => id === group)?.compare,
});

/** Where there is only one choice, any name will do. */
function namedBy<T extends { id: string }>(file: CaseFile, choices: readonly T[], what: string): T {
  const name = file.name.toLowerCase().replace(/[\s_]/g, "-");
  const fitting = choices.length === 1 ? choices : choices.filter(({ id }) => name.startsWith(id));
  return (
    fitting.toSorted((a, b) => b.id.length - a.id.length)[0] ??
    file.reject(1, `the file's name must start with the id of a ${what}: ${choices.map(({ id }) => id).join(", ")}.`)
  );
}

const ENDS_AS_FILE = /\w\.[a-z]\w{0,4}\b/i;
const MOST_TYPED_NAMES = 100;

/** The words that may name a file beside the case: its arguments, and lines and words of its input. */
export function namesIn({ args, stdin = "" }: Invocation): string[] {
  const lines = ENDS_AS_FILE.test(stdin) ? stdin.split("\n").filter((line) => ENDS_AS_FILE.test(line)) : [];
  const typed = lines.flatMap((line) => [line.trim(), ...line.split(/\s+/).filter((word) => ENDS_AS_FILE.test(word))]);
  return [...args, ...uniq(typed).slice(0, MOST_TYPED_NAMES)].filter(
    (word) => /^[^/\\]+$/.test(word) && Buffer.byteLength(word) < 256,
  );
}

/** Each file that it names is copied in. */
function withFiles(invocation: Invocation, file: CaseFile): Invocation {
  const files = namesIn(invocation).flatMap((word) => {
    try {
      return [[word, file.sibling(word).text] as const];
    } catch (error) {
      if (error instanceof InputError && /no such file|not a file/.test(error.message)) return [];
      throw error;
    }
  });
  return files.length > 0 ? { ...invocation, files: Object.fromEntries(files) } : invocation;
}

/** In a command line, `< file` gives standard input. */
export function invocationOf(file: CaseFile): Invocation {
  if (!/\.args$/i.test(file.name)) return { args: [], stdin: file.text };
  const words = [...file.text.matchAll(/"([^"]*)"|'([^']*)'|<|[^\s<]+/g)];
  const args = words.map(([word, double, single]) => double ?? single ?? word);
  const redirection = words.findIndex(([word]) => word === "<");
  const source =
    redirection < 0
      ? undefined
      : (args.splice(redirection, 2)[1] ?? file.reject(1, 'a file\'s name must follow the "<".'));
  return { args, files: {}, stdin: source && file.sibling(source).text };
}
