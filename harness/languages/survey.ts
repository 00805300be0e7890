/** What static analysis can find out about an instructor's project. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { Visibility } from "../assignment/plugin/types.ts";

export interface ProjectFile extends SourceFile {
  /** The real path on disk. `path` alone is not unique, since the tests and the solution may share one. */
  real: string;
}

export interface UsedEntry {
  name: string;
  path: string;
  /** An index file, which tests import by its folder. Students may have other files of the same name. */
  isIndex?: boolean;
  /** See `Part`. */
  location?: string;
}

/** The points and visibility that a test's annotations give it. */
export interface MarkedTest {
  /** One of the labels that the test has when it runs. */
  label: string;
  title?: string;
  /** For each invocation. */
  points?: number;
  /** The name of the exercise that it counts towards. */
  group?: string;
  isHidden: boolean;
}

export interface TestMarks {
  tests: MarkedTest[];
  /** Annotations that seem to be about marks but are not supported, as written in the source. */
  notUnderstood: string[];
  /** For each file with hidden tests, by `real`: the text of its public copy and of its hidden copy. */
  halves: Map<string, Partial<Record<Visibility, string>>>;
}

/** A file on disk that another file imports or names. */
export interface Companion {
  place: string;
  isImported: boolean;
}

export interface Survey {
  holdsTests(file: ProjectFile): boolean;
  /** Whether a file is clearly a test helper. This and `companionsOf` exist only where imports go by path. */
  helpsTests?(file: ProjectFile): boolean;
  /** The files that this one imports or names by a relative path, and its snapshots. */
  companionsOf?(file: ProjectFile): Companion[];
  /** The classes or files in `others` that `users` use. */
  entriesUsedBy(users: readonly ProjectFile[], others: readonly ProjectFile[]): UsedEntry[];
  /** The paths that the files may open, relative to the project root. Absent if tests never open files that way. */
  pathsNamedBy?(files: readonly ProjectFile[]): string[];
  /** The packages that the files import but that are in neither the project nor a library. */
  missingPackagesOf?(files: readonly ProjectFile[]): string[];
  /** Reads points and visibility from annotations. Absent if the language's tests have none. */
  marks?(files: readonly ProjectFile[]): TestMarks;
}

export interface LibraryFile {
  path: string;
  read(): Uint8Array | string;
}

export const readLibraries = ({ folder, libraries = [] }: Assignment): LibraryFile[] =>
  libraries.map((path) => ({ path: resolve(folder, path), read: () => readFileSync(resolve(folder, path)) }));
