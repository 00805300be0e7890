import { posix } from "node:path";
import type { Fault } from "../../assignment/plugin/types.ts";
import { loosely } from "../../languages/data-files.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Build } from "../../languages/toolchain.ts";
import { usedFiles, type Work } from "../../languages/work.ts";
import { PROCESSES } from "../../sandbox/limits.ts";
import { listOf } from "../../text/lists.ts";
import type { Example, Failure } from "../report/marking.ts";
import { TOO_MANY_THREADS } from "../sessions/faults.ts";
import { TOO_MANY_TIMEOUTS } from "../sessions/test-sessions.ts";

interface Lost {
  work: Work;
  build: Build;
  failures: readonly Failure[];
  faults: readonly Fault[];
  /** The files whose encoding was guessed. */
  guessed: readonly string[];
}

export const holdForNeed = (need: string): string => `The grader lacks what this work needs: ${need}.`;

/**
 * Why marks that were lost may be the grader's doing, a sentence each. Students read these, so none holds any text
 * from a run, which could be a hidden case's.
 */
export async function holdsForUnmetNeeds({ work, build, failures, faults, guessed }: Lost): Promise<string[]> {
  const needs = await build.unmetNeeds(faults);
  if (faults.some(({ message }) => message === TOO_MANY_THREADS)) needs.push(`more than about ${PROCESSES} threads`);
  if (faults.some(({ message }) => message === TOO_MANY_TIMEOUTS)) needs.push("the time to wait for all of its tests");
  if (usedFiles(work, build.uses).some(({ text }) => /["'`]\/tmp[/"'`]/.test(text))) needs.push("the folder /tmp");
  needs.push(...filesNotFound(work, faults));
  const holds = needs.map(holdForNeed);

  const letters = failures.flatMap(({ example, hiddenExample }) => strangeLetterIn(example ?? hiddenExample));
  const isStrangeLine = ({ place }: Fault): boolean => {
    const text = work.files.find(({ path }) => path === place?.file && guessed.includes(path))?.text;
    return NOT_ASCII.test(text?.split("\n")[(place?.line ?? 0) - 1] ?? "");
  };
  if (guessed.length > 0 && (letters.length > 0 || Object.values(build.unbuilt).some(isStrangeLine))) {
    holds.push(
      `The encoding of ${listOf([...guessed])} may have been misread: it was taken for Windows-1252. Save it as UTF-8.`,
    );
  } else if (letters.includes("\uFFFD")) {
    holds.push("What the work prints may have been misread: its encoding is not UTF-8.");
  }
  return holds;
}

/** Files that were not found here, and may have been on the student's machine. Only names that the work itself has are shown. */
function filesNotFound({ language, files, data = [] }: Work, faults: readonly Fault[]): string[] {
  const messages = [...new Set(faults.map(({ message }) => message))].slice(0, 20);
  const paths = messages.flatMap((message) => languageOf(language).syntax.missingFile.exec(message)?.[1] ?? []);
  const needs = paths.flatMap((path) => {
    const hidden = path.split(/[/\\]/).find((step) => /^\.\w/.test(step));
    if (hidden && files.some(({ text }) => text.includes(hidden)))
      return "a file whose name starts with a dot, which is left out";
    // Only the end of a path that starts outside the work says which file was meant.
    const sought = loosely(/^(\/|\.\.\/)/.test(path) ? posix.basename(path) : path);
    const own = data.find((file) => `/${loosely(file.path)}`.endsWith(`/${sought}`));
    return own ? `${own.path}, which was handed in but is not where the work looks for it` : [];
  });
  return [...new Set(needs)];
}

/** Less the marks by which a difference is shown. */
const NOT_ASCII = /[^\p{ASCII}·→⟦]/u;

/** What was printed in place of a letter outside ASCII, if that is the first difference and is no ASCII either. */
function strangeLetterIn(example: Example | undefined): string[] {
  const [expected = [], actual = []] = (["expected", "actual"] as const).map((side) => [
    ...(example?.diff?.find(({ kind }) => kind === side)?.text ?? ""),
  ]);
  const at = expected.findIndex((letter, i) => letter !== actual[i]);
  const isStrange = NOT_ASCII.test(actual[at] ?? "") || actual.slice(at, at + 3).join("") === "<U+";
  return NOT_ASCII.test(expected[at] ?? "") && isStrange ? [actual[at] ?? ""] : [];
}
