/** report.json. */
import type { SourceFile } from "../../assignment/assignment.ts";
import type { LanguageName, Place } from "../../assignment/plugin/types.ts";
import type { Student } from "../../intake/submission.ts";
import type { Adjustment, Comment, DecisionRecord, HandMark, Status, Undecided } from "./decided.ts";
import type { Marking } from "./marking.ts";

export interface SubmissionReport extends Omit<Marking, "language"> {
  id: string;
  student: Student;
  language: LanguageName | null;
  status: Status;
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
  /** For staff alone: a regrade keeps the search's results while this stays the same. */
  searchDigest?: string;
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

export interface Version {
  /** Those that were taken, of the files that differ. */
  files?: string;
  /** Of the latest attempt, where an earlier one counts by default. */
  isLatest?: boolean;
  result: SubmissionReport;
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
