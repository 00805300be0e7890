/** The requests and replies between the marking page and its server. */
import type { ManualItem } from "../../assignment/assignment.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import type { ClassContents, ShownVersion } from "./contents.ts";

/** A row of a file of decisions, without its student. */
export interface Cells {
  decision: string;
  item: string;
  value: string;
  reason: string;
}

/** The value of a row that only overrules. */
export const NONE = "none";

export interface Settings {
  hidesNames: boolean;
  /** The class is split into `parts`, and this marker has number `part`, counted from 1. */
  parts: number;
  part: number;
}

/** What a marker is looking at. A setting that is left out keeps its last value. */
export interface Viewpoint extends Partial<Settings> {
  student?: string;
  /** Asks for the whole class, unless it is still at this revision. */
  classSince?: number;
}

export type Action =
  /** `seen` is the stamp of the student as the marker saw them. */
  | { kind: "decide"; rows: Cells[]; seen: string }
  | { kind: "undo"; seen: string }
  /** Keeps the viewpoint's settings for the next time. */
  | { kind: "choose" }
  /** Writes the folder's report, grades and feedback afresh. */
  | { kind: "write" };

export interface Request {
  viewpoint: Viewpoint;
  action?: Action;
}

export interface Deduction {
  name: string;
  item: string;
  points: number;
  sentence: string;
  students: number;
  /** Two markers define it differently. */
  isDisputed: boolean;
  /** This marker's number key for it, from 1. */
  key: number;
}

export interface ShownRow {
  cells: Cells;
  marker: string;
  summary: string;
  state: "in force" | "overruled" | "in conflict";
}

export interface Opened {
  work: SubmissionReport;
  stamp: string;
  rows: ShownRow[];
  /** The names of the deductions that the student has. */
  deducted: string[];
  canRelease: boolean;
  /** Whether an extension or a time of submission could make a difference. */
  hasDueDate: boolean;
  /** The value of a "confirm" row, where some rows are flagged as outdated. */
  toConfirm?: string;
  versions: ShownVersion[];
}

export interface Progress {
  marked: number;
  of: number;
}

export interface Reply {
  /** Why the action was not saved. */
  refusal?: string;
  /** After an action: the stamp of what the marker has now seen. */
  seen?: string;
  /** After an undo, unless there was nothing to undo. */
  undone?: { student: string; item?: string };
  marker: string;
  settings: Settings;
  revision: number;
  manual: readonly ManualItem[];
  deductions: Deduction[];
  /** The name of every deduction that a row defines or deletes. */
  namesTaken: string[];
  /** Rows and files that cannot be read. */
  problems: string[];
  /** One entry for each part of the class. */
  progress: Progress[];
  /** How many students each marker has marked. */
  markers: [name: string, students: number][];
  nextUnmarked?: string;
  opened?: Opened;
  contents?: ClassContents;
}
