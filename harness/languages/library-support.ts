import type { Assignment } from "../assignment/assignment.ts";

/** A folder that is too large to hold in memory, so only the path to copy it from is kept. */
export interface CopiedFolder {
  copyOf: string;
}

/** By their paths in a new assignment. */
export type NewFiles = Map<string, Buffer | string | CopiedFolder>;

/** The instructor's own project, which the unit tests were imported from. */
export interface TestedProject {
  root: string;
  /** Real paths on disk, as in `solution`. */
  tests: readonly string[];
  solution: readonly string[];
}

/** What a kit has, so that a student's own tools find the libraries. */
export interface KitLibraries {
  files: Record<string, string | Buffer>;
  /** For its package.json. */
  dependencies?: Record<string, string>;
  /** For its README. */
  directions: string;
}

/** How a language handles an assignment's libraries. */
export interface LibrarySupport {
  /** Whether an entry of "libraries" is for this language. */
  takes(path: string): boolean;
  /** What `new --library` writes, and the value of "libraries". */
  bring(paths: readonly string[]): Promise<{ files: NewFiles; libraries: string[] }>;
  /** The configuration files that `new` also writes, for a test framework among the libraries. */
  configurationOf?(project: TestedProject): Promise<NewFiles>;
  inKit(assignment: Assignment): KitLibraries;
  /** The command that installs the libraries. Absent if they are stored in the assignment's folder. */
  installCommand?(assignment: Assignment): string;
  /** Throws an error that quotes `installCommand` if the libraries are not installed. */
  locate?(assignment: Assignment): Promise<unknown>;
  /** An installed test framework that can replace the quick runner, and whether the tests require it. */
  frameworkFor?(assignment: Assignment): { name: string; isNeeded: boolean } | undefined;
}
