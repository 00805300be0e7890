import type { LanguageName, Visibility } from "./plugin/types.ts";

export interface SourceFile {
  /** Relative, with "/" between folders. */
  path: string;
  text: string;
}

/** A piece of the work that is built and run separately from the others. */
export interface Part {
  id: string;
  title: string;
  /** The entry file's name without its extension. Letter case does not matter when it is looked for. */
  entry: string;
  /** Picks among files of the same name: the end of the entry's folder path. "" is the work's top folder. */
  folder?: string;
  /** The entry's folder below the solution's, where that matters to the tests. A copy there is preferred to others. */
  location?: string;
}

/** A file that is handed in beside the code. */
export interface Document {
  /** Such as "README" or "output.txt". */
  name: string;
  /** A submission without this document is held. */
  required?: boolean;
}

/** What makes two outputs equal, beyond the defaults. */
export interface Compare {
  /** The tolerance for numbers: absolute, or relative to the expected number. */
  numbers?: number;
  space?: "any" | "exact";
  case?: "any" | "exact";
  /** With "any", what a program prints to ask for input is not compared. */
  prompts?: "any" | "exact";
}

/** What a group with wrong answers earns. */
export type Scoring = "less-half" | "proportional" | "all-or-nothing";

/** A rule about how the code is written. Each feature is one of the words in rule.ts, an operator or a name. */
export interface Rule {
  /** A function, a class, or "Class.method". The whole work if absent. */
  in?: string;
  uses?: string[];
  avoids?: string[];
}

/** Otherwise the group is judged from the submitted files. */
export const hasCases = ({ check, rule }: Group): boolean => !check && !rule;

export interface Group {
  id: string;
  title: string;
  /** The group's share of the item's points, relative to the other groups' weights. 1 if absent. */
  weight?: number;
  /** For a group that an empty program would pass: it earns marks only if one of these groups is mostly right. */
  needs?: string[];
  /** Like `needs`, but gradual: the marks grow with the fraction of right answers in the best of these groups. */
  buildsOn?: string[];
  /** The fraction of right answers at which `buildsOn` starts to give marks. */
  paysFrom?: number;
  /** The group earns marks only if the student has written code of their own. */
  needsAttempt?: boolean;
  /** Checks the submitted files instead of running cases: "comment", "name", "date", "document:<name>" or "student-tests". */
  check?: string;
  rule?: Rule;
  /** The labels of the group's unit tests. If absent, the group gets every test that no other group selects. */
  tests?: string[];
  /** These two override the assignment's settings. */
  compare?: Compare;
  scoring?: Scoring;
}

export interface Item {
  id: string;
  title: string;
  points: number;
  groups: Group[];
}

export const groupsIn = (rubric: readonly Item[]): Group[] => rubric.flatMap(({ groups }) => groups);

/** Marked by a person. */
export interface ManualItem {
  id: string;
  title: string;
  points: number;
  /** Extra credit, which does not count towards the maximum score. */
  extra?: boolean;
}

export interface Limits {
  /** A case's step budget, as a multiple of the reference's count. */
  runawaySteps: number;
  /** The same for efficiency cases. */
  efficientSteps: number;
  /** The smallest budget that `runawaySteps` may give. */
  leastSteps: number;
  /** For one case, not counting time spent waiting for a core. */
  seconds: number;
  memoryMegabytes: number;
  outputKilobytes: number;
}

/** The folders of the tests and the solution, relative to the root of the instructor's project. */
export interface Layout {
  tests: string;
  solution: string;
}

/** Such as 21 or "3.12". */
export type Release = number | string;

/** What `pack` makes. */
interface HandIn {
  /** The assignment's name with ".zip" if absent. */
  archive?: string;
  /** A document made from the first part's output. A file in public/ that an argument names is copied in. */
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
  /** Set to false, say for an exam, to turn off the search for the line that causes a failure. */
  search?: boolean;
  /** Set to false, and `golden` generates no further cases from the public ones. */
  generatedCases?: boolean;
  /** Major versions by runtime, such as { java: 21 }. */
  releases?: Record<string, Release>;
  handIn?: HandIn;
  /** The path of the driver for each language family. */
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
  /** The paths of the data files in supplied/<language>/. */
  suppliedData: Record<LanguageName, string[]>;
  /** For the kind "tests": the sources in public/ and hidden/. */
  tests?: Record<Visibility, SourceFile[]>;
  /** Present if the rubric has an item for the students' own tests: "tests" if it has no other. */
  studentsWrite?: "tests" | "both";
  /** `golden` found that the tests fail or differ in the quick runner, so they run as in the instructor's build. */
  runsPlain?: boolean;
  /** The data files that `golden` saw the public tests use. If absent, they get every data file in public/. */
  publicData?: string[];
}
