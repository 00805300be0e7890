import type { ManualItem } from "../../assignment/assignment.ts";
import { count } from "../../text/lists.ts";
import { showWritten, type WrittenTime } from "../../text/time.ts";
import { SUMMARY_START } from "../../views/near-misses.ts";

export type Ruling =
  /** The mark that goes into the gradebook. Nothing is added to it or taken from it. */
  | { kind: "final-mark"; mark: number }
  | { kind: "item-mark"; item: string; mark: number }
  | { kind: "adjust"; item?: string; points: number }
  /** Work that is a near miss gets the marks of the fixed work, less these points. */
  | { kind: "accept"; points: number }
  /** Defines a deduction for the whole class. The row's reason is the sentence that students see. */
  | { kind: "deduction"; item: string; name: string; points: number }
  /** Gives a deduction to a student. `points` is filled in from the deduction's definition. */
  | { kind: "deduct"; item: string; name: string; points?: number }
  /** Its text is the row's reason. */
  | { kind: "comment"; file?: string; line?: number }
  | { kind: "extension"; until: WrittenTime | { days: number } }
  | { kind: "submitted"; at: WrittenTime }
  | { kind: "release" }
  /** `path` is as it was written: relative to the folder of decisions. */
  | { kind: "files"; path: string }
  | { kind: "version"; files: string }
  /** `id` is that of the student's row in the gradebook. */
  | { kind: "match"; id: string }
  /** Staff have checked the student's other rows against the version of the work that `stamp` identifies. */
  | { kind: "confirm"; stamp: string }
  /** Withdraws the decision on the row's subject. */
  | { kind: "none" };

export type Stated = Ruling & {
  /** What the row decides, such as "mark for style". Two rows on one subject must agree. */
  subject: string;
  reason: string;
};

export type Decision = Stated & {
  /** The row's file and line. */
  row: string;
  /** The name of the row's file, without the extension. */
  marker: string;
  /** The markers whose rows it replaces, if theirs are of a lower round. */
  overrules: string[];
  round: number;
  /** The start of the digest of the work that the marker saw, if the row records it. */
  work?: string;
};

export interface Rubric {
  rubric: readonly Omit<ManualItem, "extra">[];
  manual: readonly ManualItem[];
}

type OfKind<Kind extends Decision["kind"]> = Extract<Decision, { kind: Kind }>;

export const findAll = <Kind extends Decision["kind"]>(decisions: readonly Decision[], kind: Kind): OfKind<Kind>[] =>
  decisions.filter((decision): decision is OfKind<Kind> => decision.kind === kind);

export const find = <Kind extends Decision["kind"]>(
  decisions: readonly Decision[],
  kind: Kind,
): OfKind<Kind> | undefined => findAll(decisions, kind)[0];

/** Rows with the same subject and summary have the same effect. Reports store summaries, so never reword one. */
export function summarize(stated: Stated): string {
  switch (stated.kind) {
    case "final-mark":
      return `${SUMMARY_START.finalMark} ${stated.mark}`;
    case "item-mark":
      return `mark ${stated.mark} for ${stated.item}`;
    case "adjust":
      return `adjustment of ${stated.points}${stated.item ? ` for ${stated.item}` : ""}`;
    case "accept":
      return `${SUMMARY_START.accept}, less ${stated.points}`;
    case "deduction":
    case "deduct":
      return `${stated.subject} ${stated.points === undefined ? "unknown" : `of ${stated.points}`}`;
    case "comment":
      return stated.file ? `comment on ${stated.file}${stated.line ? `:${stated.line}` : ""}` : "comment";
    case "extension":
      return "days" in stated.until
        ? `extension of ${count(stated.until.days, "day")}`
        : `extension to ${showWritten(stated.until)}`;
    case "submitted":
      return `handed in at ${showWritten(stated.at)}`;
    case "release":
      return "hold released";
    case "files":
      return `files of ${stated.path} graded instead`;
    case "version":
      return `version ${stated.files} chosen`;
    case "match":
      return `gradebook row ${stated.id}`;
    case "confirm":
      return `rows confirmed for work ${stated.stamp}`;
    case "none":
      return `no ${stated.subject}`;
  }
}
