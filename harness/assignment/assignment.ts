import type { LanguageName, Visibility } from "./plugin/types.ts";

export interface SourceFile {
  /** Relative, with "/" between folders. */
  path: string;
  text: string;
}

/** A piece of the work that is built and run apart from the others. */
export interface Part {
  id: string;
  title: string;
  /** The entry file's name without its extension. Letter case does not matter when it is looked for. */
  entry: string;
  /** Where other files may have its name: how the path of its folder ends. "" is the top of the work. */
  folder?: string;
}

/** A file that is handed in beside the code. */
export interface Document {
  /** Such as "README" or "output.txt". */
  name: string;
  /** Work without it is held. */
  required?: boolean;
}

/** What makes two outputs equal, beyond the defaults. */
export interface Compare {
  /** How far apart two numbers may be, outright or as a share of the expected one. */
  numbers?: number;
  space?: "any" | "exact";
  case?: "any" | "exact";
}

/** What a group with wrong answers earns. */
export type Scoring = "less-half" | "proportional" | "all-or-nothing";

export interface Group {
  id: string;
  title: string;
  /** Its share of the item, against the other groups' weights. 1 if absent. */
  weight?: number;
  /** Doing nothing would pass this group, so it pays only if one of these groups is mostly right. */
  needs?: string[];
  /** Like `needs`, but its marks grow with the share that is right in the best of these groups. */
  buildsOn?: string[];
  /** The share at which they begin to grow. */
  paysFrom?: number;
  /** It is read from the files, and pays only for work that has code of the student's own. */
  needsAttempt?: boolean;
  /** Answered by the harness from the files: "comment", "name", "date" or "document:<name>". */
  check?: string;
  /** The unit tests that count in it, by their labels. Without this, it takes those that no other group does. */
  tests?: string[];
  /** In place of the assignment's own. */
  compare?: Compare;
  scoring?: Scoring;
}

export interface Item {
  id: string;
  title: string;
  points: number;
  groups: Group[];
}

/** Marked by a person. */
export interface ManualItem {
  id: string;
  title: string;
  points: number;
  /** Outside the maximum. */
  extra?: boolean;
}

export interface Limits {
  /** A case's step budget, as a multiple of the reference's count. */
  runawaySteps: number;
  /** The same for efficiency cases. */
  efficientSteps: number;
  /** No runaway budget is smaller than this. */
  leastSteps: number;
  /** For one case, not counting time spent waiting for a core. */
  seconds: number;
  memoryMegabytes: number;
  outputKilobytes: number;
}

/** Where these lay in the instructor's project, from its top folder. */
export interface Layout {
  tests: string;
  solution: string;
}

/** What `pack` makes. */
interface HandIn {
  /** The assignment's name with ".zip" if absent. */
  archive?: string;
  /** A document that is what the first part prints. An argument that names a file in public/ brings it along. */
  output?: { document: string; args: string[] };
}

/** assignment.json, with defaults filled in. Paths are relative to its folder. */
export interface Manifest {
  version: 1;
  name: string;
  title: string;
  /** A module is called by a driver; a program is run with arguments; tests are the instructor's unit tests. */
  kind: "module" | "program" | "tests";
  languages: LanguageName[];
  parts: Part[];
  documents: Document[];
  rubric: Item[];
  manual: ManualItem[];
  limits: Limits;
  libraries?: string[];
  layout?: Layout;
  compare?: Compare;
  scoring?: Scoring;
  /** False, as for an exam, keeps the grader from looking for the line behind a failure. */
  search?: boolean;
  /** Major versions, by the machine that a language runs on. */
  releases?: Record<string, number>;
  handIn?: HandIn;
  /** Paths, by family of languages. */
  drivers?: Record<string, string>;
  judge?: string;
  game?: string;
  replay?: string;
  generator?: string;
  seed?: string;
  /** Holds a folder for each language. Goldens come from the first by `Language.referenceOrder`. */
  reference?: string;
  samples?: string;
}

export interface Assignment extends Manifest {
  folder: string;
  /** From starter/<language>/. */
  starter: Record<LanguageName, SourceFile[]>;
  /** From supplied/<language>/: the grader's own sources, which replace a student's copies. */
  supplied: Record<LanguageName, SourceFile[]>;
  /** The paths there of the files that are not code. */
  suppliedData: Record<LanguageName, string[]>;
  /** For the kind "tests": the sources in public/ and hidden/. */
  tests?: Record<Visibility, SourceFile[]>;
  /** `golden` found that the quick runner will not do, so the tests run as the instructor's own build runs them. */
  runsPlain?: boolean;
  /** The paths of the data files that `golden` saw the public tests use. Without it, they have all in public/. */
  publicData?: string[];
}
