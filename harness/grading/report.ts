import { uniqBy } from "es-toolkit";
import type { SourceFile } from "../assignment/assignment.ts";
import type { Fault, Json, LanguageName, Place, Quotation } from "../assignment/plugin/types.ts";
import type { Student } from "../intake/submission.ts";

export interface ItemScore {
  id: string;
  title: string;
  score: number;
  maxScore: number;
}

/** Invisible characters in `text` are already marked. A "gap" line says what was left out. */
export interface DiffLine {
  kind: "same" | "expected" | "actual" | "gap";
  text: string;
}

export interface Example {
  where: string;
  summary: string;
  sketch?: string;
  diff?: DiffLine[];
  fault?: Fault;
  /** The last of what the program printed there. */
  standardError?: string;
  /** Where a unit test failed: its code, and what was printed while it ran. */
  test?: { title: string; code: Quotation[]; printed?: string };
  replay?: Json;
}

/** A group of the rubric that lost marks or, for unit tests, one test in it. */
export interface Failure {
  item: string;
  group: string;
  title: string;
  /** The first public question that went wrong. */
  example?: Example;
  /** A unit test's own, where `example` is that of a cause which it shares with others. */
  ownExample?: Example;
  /** In place of an example: why there is none. */
  note?: string;
  /** For staff alone: the first hidden one, where no public question went wrong. Each hidden test has its own. */
  hiddenExample?: Example;
}

export interface Diagnosis {
  id: string;
  part: string;
  title: string;
  hint: string;
  /** The title and the hint as one text. */
  message: string;
  /** The smallest public question that shows the mistake. */
  example: Example;
}

/** What is known of failures that no known mistake explains: their lines, what they share, or that nothing is written. */
export interface Clue {
  parts: string[];
  title: string;
  text?: string;
  lines?: Place[];
  isStarter?: boolean;
  /** The failures that it accounts for have this one too. */
  example: Example;
}

/** Small changes to the work, each as its line is and would be, and the automatic marks that it would then earn. */
export interface NearMiss {
  changes: (Place & { from: string; to: string })[];
  score: number;
}

/** What grading one submission's files gave, before any human decision. */
export interface Marking {
  language: LanguageName;
  items: ItemScore[];
  failures: Failure[];
  diagnoses: Diagnosis[];
  clues?: Clue[];
  /** The lines where a small change mends a part. */
  suspects?: Place[];
  /** For staff alone. */
  nearMiss?: NearMiss;
  /** For staff alone: the unit tests that fail, by their places in the report's `tests`. */
  failedTests?: number[];
  /** For each part whose failures no known mistake explains, a digest of its wrong public answers. */
  unexplained: Record<string, string>;
  /** For staff alone. */
  remarks: string[];
  /** The files that were graded. */
  sources: SourceFile[];
}

export interface SubmissionReport extends Omit<Marking, "language"> {
  id: string;
  student: Student;
  language: LanguageName | null;
  status: "graded" | "held" | "error";
  /** Why it is held, or what failed. */
  reasons: string[];
  /** Null unless graded. A held submission's marks so far are in `items`. */
  score: number | null;
  maxScore: number;
  notes: string[];
  submittedAt?: string;
  /** Present when decisions or lateness make `score` differ from `rawScore`, the sum of the automatic marks. */
  adjusted?: { rawScore: number; adjustments: Adjustment[] };
  /** On the roster, but handed in nothing. */
  absent?: boolean;
  /** Days begun since the due date or its extension. Present only when the work is late and its time is known. */
  daysLate?: number;
  /** By part, the path in `sources` of its entry file. */
  entries?: Record<string, string>;
  /** Held only until the items that a person marks have their marks. */
  awaitsMarking?: boolean;
  byHand?: HandMark[];
  comments?: Comment[];
  /** The README and other documents. One that is not plain text is empty. */
  documents?: SourceFile[];
  /** For staff alone: changes when the files that were found change. */
  workDigest?: string;
  /** For staff alone: the rows of the decision files that name this student. */
  decisions?: DecisionRecord[];
  /** For staff alone: what a person should look at, though it holds nothing up. */
  flags?: string[];
  /** For staff alone: the same for each member of a team. */
  team?: string;
  /** For staff alone: what it takes to apply other decisions when the work itself is not at hand. */
  undecided?: Undecided;
  /** For staff alone: where a decision may choose other work, all that was graded. The first counts by default. */
  versions?: Version[];
}

/** An item that a person marks, or an automatic one at the mark that a person gave it. */
export interface HandMark extends Omit<ItemScore, "score"> {
  /** Null until it is marked. */
  score: number | null;
  /** Outside the maximum. */
  extra?: boolean;
  reason?: string;
  changes: { points: number; reason: string }[];
}

export interface Comment extends Partial<Place> {
  text: string;
}

export interface Version {
  /** Those that were taken, of the files that differ. */
  files?: string;
  /** Of the latest attempt, where an earlier one counts by default. */
  isLatest?: boolean;
  result: SubmissionReport;
}

/** A submission as it stood before decisions and lateness. */
export interface Undecided extends Pick<SubmissionReport, "status" | "reasons" | "flags"> {
  markedLate?: boolean;
  extendedUntil?: string;
  handedIn?: HandedIn;
  /** Where there were several attempts: the decisions on time that chose one, and whether it is an earlier one. */
  attempt?: { timing: string; isEarlier: boolean };
  /** The download had nothing, though staff may have chosen files. */
  absent?: boolean;
  /** The path of the files that staff chose. */
  files?: string;
  filesDigest?: string;
}

/** When the platform first had the files that have this digest. */
export interface HandedIn {
  digest: string;
  submittedAt?: string;
  markedLate?: boolean;
}

export interface DecisionRecord {
  /** Its file and line. */
  row: string;
  summary: string;
  reason: string;
  /** What staff had before them when they wrote the row. */
  basis: { workDigest: string; rawScore: number; holds: string[] };
}

export interface Adjustment {
  kind: "changed-mark" | "manual-item" | "late-penalty";
  /** The id of the item in `byHand` that it sums up. */
  item?: string;
  title: string;
  /** Added to the raw score. */
  points: number;
  reason: string;
}

export interface Passage extends Place {
  lastLine: number;
}

/** A lead for a person. It never changes a mark. */
export interface SimilarPair {
  /** A submission's id. */
  left: string;
  /** Another's, or the name of outside work, whose files are then in `rightSources`. */
  right: string;
  rightSources?: SourceFile[];
  /** From 0 to 1. */
  similarity: number;
  matches: { left: Passage; right: Passage }[];
  /** Where the two stand for more students. */
  group?: SimilarGroup;
}

export interface SimilarGroup {
  /** Their files are the same to the byte, or they have code that most of the class has and the starter lacks. */
  kind: "identical" | "common";
  students: string[];
}

export interface UnitTest {
  title: string;
  /** Below public/ or hidden/. */
  file: string;
  part: string;
  isHidden?: boolean;
}

export interface Report {
  version: 1;
  assignment: string;
  title: string;
  /** `check` runs the public cases alone. */
  cases: "public" | "all";
  isolation: string;
  /** The due date and the late policy in a sentence, where there is one. */
  lateness?: string;
  /** Changes when the rubric, the limits, the cases, the goldens or the judge do. */
  assignmentDigest?: string;
  submissions: SubmissionReport[];
  /** Every id that the report has had, in the order in which they came, unless that is the order of `submissions`. */
  arrivals?: string[];
  /** Every unit test that counts, in the order in which they run. */
  tests?: UnitTest[];
  /** Commonest first. */
  mistakes: { id: string; title: string; students: string[] }[];
  /** Students who give the same wrong answers, in a way that has no name yet. Largest first. */
  alike: { part: string; students: string[] }[];
  /** Most alike first. */
  similar: SimilarPair[];
}

type StaffOnly =
  | "remarks"
  | "failedTests"
  | "unexplained"
  | "nearMiss"
  | "workDigest"
  | "decisions"
  | "flags"
  | "team"
  | "undecided"
  | "versions";

/** What may reach a student: nothing of a hidden case but its marks, and nothing of anyone else. */
export interface StudentReport extends Omit<SubmissionReport, "failures" | StaffOnly> {
  title: string;
  cases: Report["cases"];
  failures: Omit<Failure, "hiddenExample">[];
}

export function forStudent(report: Pick<Report, "title" | "cases">, submission: SubmissionReport): StudentReport {
  const {
    remarks,
    failedTests,
    unexplained,
    nearMiss,
    workDigest,
    decisions,
    flags,
    team,
    undecided,
    versions,
    failures,
    ...shown
  } = submission;
  const { candidates, uploadName, ...student } = submission.student;
  return {
    ...shown,
    student,
    documents: shown.documents?.filter((document) => shown.comments?.some((one) => fileOf(one, [document]))),
    title: report.title,
    cases: report.cases,
    failures: withoutHidden(failures),
  };
}

/** A group's hidden tests then all read the same, and are told once. */
const withoutHidden = (failures: readonly Failure[]): Failure[] =>
  uniqBy(
    failures.map(({ hiddenExample: _hidden, ...failure }) => failure),
    (failure) => (failure.example ? failure : JSON.stringify(failure)),
  );

/** Marks are kept to two decimals, so that sums show no floating-point dust. */
export const roundMark = (mark: number): number => Math.round(mark * 100) / 100 || 0;

/** The sum of the automatic marks, whatever the status. */
export const rawScoreOf = (submission: Pick<SubmissionReport, "items">): number =>
  roundMark(submission.items.reduce((sum, item) => sum + item.score, 0));

/** The file that has a comment's place. Staff may leave out its folder, or mistake its letter case. */
export function fileOf({ file, line = 1 }: Partial<Place>, files: readonly SourceFile[]): SourceFile | undefined {
  const found =
    files.find(({ path }) => path === file) ??
    files.find(({ path }) => `/${path}`.toLowerCase().endsWith(`/${file?.toLowerCase()}`));
  return found && line <= found.text.trimEnd().split("\n").length ? found : undefined;
}
