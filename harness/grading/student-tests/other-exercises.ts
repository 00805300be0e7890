/** A whole repository also has the tests of other exercises. They are run, but what goes wrong in them is not told. */
import { posix } from "node:path";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { plainStem } from "../../languages/file-names.ts";
import { squash } from "../../text/compare.ts";
import type { FirstRun } from "./first-run.ts";

/** Leaves out a file that never names the solution, and is named for other code, as test_fuel is for fuel. */
export function meantFor({ parts, supplied }: Assignment, firsts: readonly FirstRun[]): readonly FirstRun[] {
  const given = Object.values(supplied).flatMap((files) => files.map(({ path }) => plainStem(path)));
  const names = [...parts.flatMap(({ entry, folder = "" }) => [entry, ...folder.split("/")]), ...given].filter(Boolean);
  const namesSolution = ({ path, text }: SourceFile): boolean =>
    names.some((name) => squash(path + text).includes(squash(name)));
  const isOfOther = ({ tests: { file, helpers }, covered }: FirstRun): boolean =>
    !covered?.size &&
    ![file, ...helpers].some(namesSolution) &&
    helpers.some(({ path }) => squash(posix.basename(file.path)).includes(squash(plainStem(path))));
  return firsts.every(isOfOther) ? firsts : firsts.filter((first) => !isOfOther(first));
}
