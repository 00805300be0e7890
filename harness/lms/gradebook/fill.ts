import type { SubmissionReport } from "../../grading/report/report.ts";
import { readNumber, type Scale, scaleMark, showMark } from "./column.ts";
import { type EarlierFeedback, writeComment } from "./comment.ts";
import { cellOf, DRAFT, type Gradebook, type GradeColumn, type Person } from "./gradebook.ts";
import { describePerson, type Match } from "./match.ts";

export type Remark =
  | "unmatched"
  | "ambiguous"
  | "held"
  | "missing"
  | "locked"
  | "unassigned"
  | "draft"
  | "flagged"
  | "above"
  | "replaced"
  | "comment"
  | "by-name";

export interface Delivery {
  person: Person;
  submission: SubmissionReport;
  mark: string;
  feedback: string;
}

export interface Filling {
  /** The whole table, ready to save. */
  rows: string[][];
  delivered: Delivery[];
  remarks: { kind: Remark; text: string }[];
}

export interface Target {
  gradebook: Gradebook;
  column: GradeColumn;
  scale: Scale;
}

const EXCUSED = /^(ex|excused|exempt)$/i;

/** Line ends and tabs stay, since comments have them. */
const withoutControls = (cell = ""): string => cell.replace(/(?![\t\r\n])\p{Cc}/gu, "");

/** Only a graded submission with a row of its own changes anything. */
export function fill(
  { gradebook, column, scale }: Target,
  matches: Map<SubmissionReport, Match>,
  feedbackOf: (submission: SubmissionReport) => string,
  earlierOf?: (submission: SubmissionReport) => EarlierFeedback,
): Filling {
  const filled = new Map(gradebook.rows.map((row) => [row, row.cells]));
  const filling: Omit<Filling, "rows"> = { delivered: [], remarks: [] };
  const remark = (kind: Remark, text: string): void => void filling.remarks.push({ kind, text });
  const accountedFor = new Set<Person>();

  function write(submission: SubmissionReport, score: number, person: Person): void {
    const who = describePerson(person);
    const before = cellOf(person.row, column.index) ?? "";
    const value = scaleMark(score, submission.maxScore, scale);
    const mark = showMark(value, scale);
    const locked = person.locked ?? (EXCUSED.test(before) ? "excused in the gradebook" : undefined);
    if (locked) {
      remark("locked", `${who}: ${locked}; the mark would be ${mark}`);
      return;
    }
    if (gradebook.platform === "canvas" && /^n\/a$/i.test(before)) {
      remark("unassigned", `${who}: the mark would be ${mark}`);
      return;
    }
    if (person.draft) remark("draft", `${who}: ${mark}`);
    for (const flag of submission.flags?.filter((one) => one !== DRAFT) ?? []) remark("flagged", `${who}: ${flag}`);
    if (value > scale.maximum) remark("above", `${who}: ${mark}`);
    if (/\d/.test(before) && readNumber(before) !== value) remark("replaced", `${who}: ${before} became ${mark}`);
    const feedback = feedbackOf(submission);
    const cells = [...person.row.cells];
    cells[column.index] = mark;
    const outcome = column.comment && writeComment(cells, column.comment, feedback, earlierOf?.(submission));
    if (outcome === "mixed") remark("comment", who);
    filled.set(person.row, cells);
    filling.delivered.push({ person, submission, mark, feedback });
  }

  for (const [submission, match] of matches) {
    const { id, score, status } = submission;
    if (match.kind !== "unmatched") for (const person of match.people) accountedFor.add(person);
    if (status !== "graded" || score === null) {
      remark("held", `${id}: ${status === "error" ? "the grader failed: " : ""}${submission.reasons.join(" ")}`);
    } else if (match.kind !== "matched") {
      remark(match.kind, `${id}: ${match.cause}`);
    } else {
      if (match.by === "name") remark("by-name", `${id}: ${match.people.map(describePerson).join()}`);
      for (const person of match.people) write(submission, score, person);
    }
  }
  for (const person of gradebook.people) if (!accountedFor.has(person)) remark("missing", describePerson(person));
  return { ...filling, rows: [...filled.values()].map((cells) => Array.from(cells, withoutControls)) };
}
