/** Tells work that is not begun from files that were given complete. Both are as the starter has them. */
import { difference } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import type { Work } from "../../languages/work.ts";
import { solutionOf } from "../solution.ts";

/** A name in the header is no start on the code. */
const codeOf = (text: string): string => text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\s+/g, "");

const isAmong = (file: SourceFile, files: readonly SourceFile[]): boolean =>
  files.some(({ text }) => codeOf(text) === codeOf(file.text));

export const isUntouched = (file: SourceFile, { language }: Work, { starter }: Assignment): boolean =>
  isAmong(file, starter[language]);

/** Comments and strings, closed or not. */
const QUOTED = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\.|[^`\\])*`?/g;
const CHOICE = /\b(?:if|for|while|switch)\b|\s\?\s/;

/** Whether the student has added a branch or a loop, which neither an empty program nor a list of answers has. */
export function isAttempt({ language, files }: Work, { starter }: Assignment): boolean {
  const choicesIn = (some: readonly SourceFile[]): string[] =>
    some.flatMap(({ text }) =>
      text
        .replace(QUOTED, "")
        .split("\n")
        .filter((line) => CHOICE.test(line))
        .map(codeOf),
    );
  return difference(choicesIn(files), choicesIn(starter[language])).length > 0;
}

/**
 * The ids of the parts that are still the starter. A unit test may use any part, and a lone entry may only call the
 * student's other files, so there it is all of the work or none. `used` are the files that the entries reach.
 */
export function unbegunParts(work: Work, used: readonly SourceFile[], assignment: Assignment): string[] {
  const { parts, tests } = assignment;
  const untouched = parts.flatMap(({ id }) => {
    const entry = work.files.find(({ path }) => path === work.entries[id]);
    return entry && isUntouched(entry, work, assignment) ? { id, entry } : [];
  });
  if (untouched.length === 0) return [];
  if (tests || parts.length === 1) {
    const isWhole = untouched.length === parts.length && used.every((file) => isUntouched(file, work, assignment));
    return isWhole ? parts.map(({ id }) => id) : [];
  }
  const solution = solutionOf(assignment, work.language);
  return untouched.filter(({ entry }) => !isAmong(entry, solution)).map(({ id }) => id);
}
