import { resolve } from "node:path";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import { readSources } from "../assignment/folders.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { sourceName } from "../languages/source-names.ts";

/** The solution's sources in one language. A copy of the checker has none, so no mark may rest on them. */
export const solutionOf = ({ folder, reference }: Assignment, language: LanguageName): SourceFile[] =>
  reference === undefined
    ? []
    : readSources(resolve(folder, reference, language), (path) => sourceName(path) !== undefined);
