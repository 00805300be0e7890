import type { SourceFile } from "../assignment/assignment.ts";
import type { Uses, Work } from "../languages/work.ts";

export interface HoldsAndNotes {
  /** What a person must decide, a sentence each. */
  holds: string[];
  /** What was done to find the work, a sentence each. The student sees these too. */
  notes: string[];
}

export interface Review extends HoldsAndNotes {
  /** The files in use whose encoding had to be guessed: they are not UTF-8 and have no byte order mark. */
  guessed: string[];
  /** Holds that apply only if the work builds but fails every question. */
  ifNothingIsRight: string[];
  /** Holds that apply only if the work fails some question. */
  ifMarksAreLost: string[];
  /** So do these, which say that another file may be the work. */
  otherFiles: string[];
  versions: VersionChoice[];
}

/** One possible choice among differing versions of the work's files. Files are named by their origins. */
export interface VersionChoice {
  taken: string[];
  leftOut: string[];
}

export interface Found extends HoldsAndNotes {
  /** Absent when there is nothing to grade; then `holds` says why. */
  work?: Work;
  /** The documents for a marker to read. One that is not plain text has empty text. */
  toRead?: SourceFile[];
  /** Further holds and notes, once the compiler has reported which files the work uses. */
  review?(uses: Uses): Review;
  /** Holds that apply only if the student's own tests lose marks, and one of them fails on the solution. */
  ifTestsFail?: string[];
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
  /** The download's name for one of the student's files or folders. The platform matches feedback by this name. */
  uploadName?: string;
  /** Instead of an id, if a name in the download can be parsed in several ways: each student it could mean. */
  candidates?: Student[];
}

export interface Submission {
  /** Unique in the class. */
  id: string;
  student: Student;
  /** The ids from other ways to parse the file names. An earlier run with another roster may have used one. */
  otherIds?: string[];
  /** The same for each member of a team, where each has a submission of their own. */
  team?: string;
  /** The platform says that the student never confirmed it. */
  draft?: boolean;
  /** ISO 8601. Without an offset where the platform gives none. */
  submittedAt?: string;
  /** Whether the platform marked it as late, if the platform says. */
  markedLate?: boolean;
  /** The extended deadline, in the format of `submittedAt`, or verbatim if it could not be parsed. */
  extendedUntil?: string;
  /** It is known to have no work that can be graded, so its time does not matter yet. */
  isUnreadable?: boolean;
  /** On the roster, but handed in nothing. */
  absent?: boolean;
  /** Carried over from the last report, and not in this download. There are no files to open. */
  kept?: true;
  /** The same student's work as it stood before the latest attempt. */
  previous?: Submission;
  /** A digest of each file of the work that this attempt uploaded. */
  digests?(): Promise<string[]>;
  /** Reads the files. Left until needed, so that a large class is never in memory at once. */
  open(leftOut?: readonly string[]): Promise<Found>;
}
