import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import { readSources } from "../assignment/folders.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { readSubmission } from "../intake/single.ts";
import { IN_REFERENCE_ORDER } from "../languages/languages.ts";
import { sourceName } from "../languages/source-names.ts";
import type { Work } from "../languages/work.ts";

/** The solution's sources in one language. A copy of the checker has none, so no mark may rest on them. */
export const solutionOf = ({ folder, reference }: Assignment, language: LanguageName): SourceFile[] =>
  reference === undefined
    ? []
    : readSources(resolve(folder, reference, language), (path) => sourceName(path) !== undefined);

/** Goldens come from the first. */
export function referenceFolders({ folder, reference }: Assignment): { language: LanguageName; folder: string }[] {
  if (reference === undefined) return [];
  return IN_REFERENCE_ORDER.map(({ name }) => ({ language: name, folder: resolve(folder, reference, name) })).filter(
    (one) => existsSync(one.folder),
  );
}

/** The solution in each language that has one, and that students may use. */
export async function solutionsOf(assignment: Assignment): Promise<Work[]> {
  const allowed = referenceFolders(assignment).filter(({ language }) => assignment.languages.includes(language));
  const found = await Promise.all(allowed.map(({ folder }) => readSubmission(folder, assignment).open()));
  return found.flatMap(({ work }) => work ?? []);
}
