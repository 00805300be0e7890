import { join, posix } from "node:path";
import type { Assignment } from "../assignment.ts";
import { openCaseFile, readText } from "../case-file.ts";
import type { Visibility } from "../plugin/types.ts";
import { type ListedTest, readGolden } from "./golden.ts";
import { labelsOf } from "./groups.ts";

/** The tests that one file's golden lists. A helper has none. */
export function testsIn(folder: string, path: string, read = readText): ListedTest[] {
  const golden = join(folder, `${path.slice(0, -posix.extname(path).length)}.golden`);
  return readGolden(openCaseFile(golden, read)).map((test) => ({ ...test, labels: labelsOf(test, path) }));
}

export const listTests = ({ folder, tests }: Assignment, visibility: Visibility, read = readText): ListedTest[] =>
  (tests?.[visibility] ?? []).flatMap(({ path }) => testsIn(join(folder, visibility), path, read));
