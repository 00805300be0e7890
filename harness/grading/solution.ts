import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import { readSources } from "../assignment/folders.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { readSubmission } from "../intake/single.ts";
import { sourceName } from "../languages/source-names.ts";
import type { Work } from "../languages/work.ts";

/** The solution's sources in one language. A copy of the checker has none, so no mark may rest on them. */
export const solutionOf = ({ folder, reference }: Assignment, language: LanguageName): SourceFile[] =>
  reference === undefined
    ? []
    : readSources(resolve(folder, reference, language), (path) => sourceName(path) !== undefined);

/** The solution in each language that has one. */
export async function solutionsOf(assignment: Assignment): Promise<Work[]> {
  const { folder, reference, languages } = assignment;
  const paths = reference === undefined ? [] : languages.map((language) => resolve(folder, reference, language));
  const found = await Promise.all(
    paths.filter((path) => existsSync(path)).map((path) => readSubmission(path, assignment).open()),
  );
  return found.flatMap(({ work }) => work ?? []);
}
