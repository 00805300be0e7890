import type { SourceFile } from "../assignment/assignment.ts";
import type { Uses, Work } from "../languages/work.ts";

export interface HoldsAndNotes {
  /** What a person must decide, a sentence each. */
  holds: string[];
  /** What was done to find the work, a sentence each. The student sees these too. */
  notes: string[];
}

export interface Review extends HoldsAndNotes {
  /** The files in use whose bytes were not UTF-8 and had no mark, so that their encoding is a guess. */
  guessed: string[];
  /** More holds, for work that builds and then fails every question. */
  ifNothingIsRight: string[];
  /** And for work that fails any. */
  ifMarksAreLost: string[];
  versions: VersionChoice[];
}

/** One way to settle which of several differing files are the work. Files are named by their origins. */
export interface VersionChoice {
  taken: string[];
  leftOut: string[];
}

export interface Found extends HoldsAndNotes {
  /** Absent when there is nothing to grade; then `holds` says why. */
  work?: Work;
  /** For a person to read. One that is not plain text is empty. */
  toRead?: SourceFile[];
  /** What more there is to say, once the compiler has told which files the work uses. */
  review?(uses: Uses): Review;
}

export type Platform = "canvas" | "moodle" | "blackboard" | "brightspace" | "gradescope";

export interface Student {
  name?: string;
  /** The platform that gave `lmsId`. */
  platform?: Platform;
  /** The id that the platform's gradebook matches on. */
  lmsId?: string;
  email?: string;
  login?: string;
  /** What the download called one of the student's files or folders. Feedback finds its way back by such a name. */
  uploadName?: string;
  /** In place of an id, where a name in the download can be split in several ways: each person whom it may mean. */
  candidates?: Student[];
}

export interface Submission {
  /** Unique in the class. */
  id: string;
  student: Student;
  /** The ids that other ways to split its files' names give. A run with another roster may have used one. */
  otherIds?: string[];
  /** The same for each member of a team, where each has a submission of their own. */
  team?: string;
  /** The platform says that the student never confirmed it. */
  draft?: boolean;
  /** ISO 8601. Without an offset where the platform gives none. */
  submittedAt?: string;
  /** The platform's own word, where it gives one. */
  markedLate?: boolean;
  /** The end of an extension that the platform gave: like `submittedAt` or, if it cannot be read, as it was written. */
  extendedUntil?: string;
  /** On the roster, but handed in nothing. */
  absent?: boolean;
  /** Not in this download, and known from the last report. There is nothing to open. */
  kept?: true;
  /** The same student's work as it stood before the latest attempt. */
  previous?: Submission;
  /** A digest of each file of the work that this attempt uploaded. */
  digests?(): Promise<string[]>;
  /** Reads the files. Left until needed, so that a large class is never in memory at once. */
  open(leftOut?: readonly string[]): Promise<Found>;
}
