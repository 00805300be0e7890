/** What staff's decisions and lateness add to a submission's report. */
import type { SourceFile } from "../../assignment/assignment.ts";
import type { Place } from "../../assignment/plugin/types.ts";
import type { ItemScore } from "./marking.ts";

export type Status = "graded" | "held" | "error";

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

/** A submission as it stood before decisions and lateness. */
export interface Undecided {
  status: Status;
  reasons: string[];
  flags?: string[];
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

/** The file that has a comment's place. Staff may leave out its folder, or mistake its letter case. */
export function fileOf({ file, line = 1 }: Partial<Place>, files: readonly SourceFile[]): SourceFile | undefined {
  const found =
    files.find(({ path }) => path === file) ??
    files.find(({ path }) => `/${path}`.toLowerCase().endsWith(`/${file?.toLowerCase()}`));
  return found && line <= found.text.trimEnd().split("\n").length ? found : undefined;
}
