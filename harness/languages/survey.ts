/** What a language can tell of an instructor's project before any of it runs. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { Visibility } from "../assignment/plugin/types.ts";

export interface ProjectFile extends SourceFile {
  /** Its place on the disk. The tests and the solution may each have a file at one `path`. */
  real: string;
}

export interface UsedEntry {
  name: string;
  path: string;
  /** The tests know it by its folder, and students may have others of its name. */
  isIndex?: boolean;
}

/** What a test says of itself. */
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
  /** Those that seem to be about marks, as they are written. */
  notUnderstood: string[];
  /** By `real`, each file that is not wholly public: its text in each half that has it. */
  halves: Map<string, Partial<Record<Visibility, string>>>;
}

/** A file on the disk that another leads to. */
export interface Companion {
  place: string;
  isImported: boolean;
}

export interface Survey {
  holdsTests(file: ProjectFile): boolean;
  /** It is plainly written for tests, wherever it lies. Absent, like the next, where files are not found by their paths. */
  helpsTests?(file: ProjectFile): boolean;
  /** What it imports or names by a path from its own folder, and its snapshots. */
  companionsOf?(file: ProjectFile): Companion[];
  /** What some files use of others: classes or files, each with the path of its file. */
  entriesUsedBy(users: readonly ProjectFile[], others: readonly ProjectFile[]): UsedEntry[];
  /** The paths that their code may open, from the project's top folder. Absent where tests open none that way. */
  pathsNamedBy?(files: readonly ProjectFile[]): string[];
  /** The packages that they import, and that neither the project nor a library has. */
  missingPackagesOf?(files: readonly ProjectFile[]): string[];
  /** Of these tests and helpers. Absent where tests carry none. */
  marks?(files: readonly ProjectFile[]): TestMarks;
}

export interface LibraryFile {
  path: string;
  read(): Uint8Array | string;
}

export const readLibraries = ({ folder, libraries = [] }: Assignment): LibraryFile[] =>
  libraries.map((path) => ({ path: resolve(folder, path), read: () => readFileSync(resolve(folder, path)) }));
