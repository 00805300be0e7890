/** Separates work that is not begun from files that were given complete. Both are unchanged from the starter. */

import { difference } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { languageOf } from "../../languages/languages.ts";
import { replaceCommentsAndLiterals, withoutComments } from "../../languages/text-syntax.ts";
import type { Work } from "../../languages/work.ts";
import { solutionOf } from "../solution.ts";

const withoutSpace = (text: string): string => text.replace(/\s+/g, "");

/** Comments do not count: a name in the header is no start on the code. */
function isAmong(file: SourceFile, files: readonly SourceFile[], { language }: Work): boolean {
  const codeOf = ({ text }: SourceFile): string => withoutSpace(withoutComments(text, languageOf(language).syntax));
  return files.map(codeOf).includes(codeOf(file));
}

export const isUntouched = (file: SourceFile, work: Work, { starter }: Assignment): boolean =>
  isAmong(file, starter[work.language], work);

/** Whether the student has added a branch or a loop, which neither an empty program nor a list of answers has. */
export function isAttempt({ language, files }: Work, { starter }: Assignment): boolean {
  const { syntax } = languageOf(language);
  const branchesIn = ({ text }: SourceFile): string[] =>
    replaceCommentsAndLiterals(text, syntax, () => "")
      .split("\n")
      .filter((line) => syntax.branch.test(line))
      .map(withoutSpace);
  return difference(files.flatMap(branchesIn), starter[language].flatMap(branchesIn)).length > 0;
}

/**
 * The ids of the parts that are still the starter. A unit test may use any part, and a lone entry may only call the
 * student's other files, so there it is all of the work or none. `used` are the files that the entries use.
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
  return untouched.filter(({ entry }) => !isAmong(entry, solution, work)).map(({ id }) => id);
}
