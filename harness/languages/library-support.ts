import type { Assignment } from "../assignment/assignment.ts";

/** A folder that is too large to hold in memory, by the place that it is copied from. */
export interface CopiedFolder {
  copyOf: string;
}

/** By their paths in a new assignment. */
export type NewFiles = Map<string, Buffer | string | CopiedFolder>;

/** The instructor's own project, from which unit tests were brought. */
export interface TestedProject {
  root: string;
  /** The real paths of their files. */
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

/** How a language takes the libraries that an assignment brings. */
export interface LibrarySupport {
  /** Whether an entry of "libraries" is for this language. */
  takes(path: string): boolean;
  /** What `new --library` writes, and the value of "libraries". */
  bring(paths: readonly string[]): Promise<{ files: NewFiles; libraries: string[] }>;
  /** What it writes beside them, for a framework among them to read. */
  configurationOf?(project: TestedProject): Promise<NewFiles>;
  inKit(assignment: Assignment): KitLibraries;
  /** A command that fetches them, in the folder that lists them. Absent where they travel with the assignment. */
  installCommand?(assignment: Assignment): string;
  /** Throws, with that command, unless they have been fetched. */
  locate?(assignment: Assignment): Promise<unknown>;
  /** The framework among them that can run the unit tests in place of the quick runner, and whether it must. */
  frameworkFor?(assignment: Assignment): { name: string; isNeeded: boolean } | undefined;
}
