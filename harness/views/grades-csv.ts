import { stringify } from "csv-stringify/sync";
import type { Adjustment } from "../grading/report/decided.ts";
import { rawScoreOf, roundMark } from "../grading/report/marking.ts";
import type { Report, SubmissionReport } from "../grading/report/report.ts";
import { printable } from "../text/printable.ts";
import { itemRows } from "./item-rows.ts";

/** Keeps a spreadsheet from running text as a formula, and spells out control characters. Line ends and tabs stay. */
export const inert = (text: string): string =>
  printable(/^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) ? `'${text}` : text);

export const oneLineCell = (text: string): string => inert(text.replace(/[\t\r\n]/g, " "));

type Cell = string | number | null | undefined;
type Column = [heading: string, cell: (submission: SubmissionReport) => Cell];

const pointsOf = (submission: SubmissionReport, kind: Adjustment["kind"]): number | undefined => {
  const adjustments = submission.adjusted?.adjustments.filter((adjustment) => adjustment.kind === kind) ?? [];
  return adjustments.length ? roundMark(adjustments.reduce((sum, { points }) => sum + points, 0)) : undefined;
};

// Work that was never run has no marks, which is not the same as marks of zero.
const wasMarked = (submission: SubmissionReport): boolean =>
  submission.language !== null && submission.items.length > 0;

const COLUMNS: Column[] = [
  ["id", (s) => s.id],
  ["name", (s) => s.student.name],
  ["lms id", (s) => s.student.lmsId],
  ["email", (s) => s.student.email],
  ["language", (s) => s.language],
  ["status", (s) => s.status],
  ["score", (s) => s.score],
  ["max score", (s) => s.maxScore],
  ["raw score", (s) => (wasMarked(s) ? rawScoreOf(s) : undefined)],
  ["changed marks", (s) => pointsOf(s, "changed-mark")],
  ["marked by hand", (s) => pointsOf(s, "manual-item")],
  ["late penalty", (s) => pointsOf(s, "late-penalty")],
  ["days late", (s) => s.daysLate],
  ["submitted", (s) => s.submittedAt],
];

const LAST_COLUMNS: Column[] = [
  ["mistakes", (s) => [...new Set(s.diagnoses.map(({ id }) => id))].join(" ")],
  ["needs a person", (s) => [...s.reasons, ...(s.flags ?? [])].join(" ")],
];

export function renderGrades({ submissions }: Pick<Report, "submissions">): string {
  const marks = new Map(submissions.map((s) => [s, wasMarked(s) ? itemRows(s) : []]));
  const itemIds = new Set(
    (["items", "byHand"] as const).flatMap((kind) => submissions.flatMap((s) => s[kind]?.map(({ id }) => id) ?? [])),
  );
  const headingOf = (id: string): string =>
    [...COLUMNS, ...LAST_COLUMNS].some(([own]) => own === id) ? `${id} (item)` : id;
  const itemColumns = [...itemIds].map(
    (id): Column => [headingOf(id), (s) => marks.get(s)?.find((item) => item.id === id)?.score],
  );
  const columns = [...COLUMNS, ...itemColumns, ...LAST_COLUMNS];
  const rows = submissions.map((submission) => columns.map(([, cell]) => cell(submission)));
  return stringify([columns.map(([heading]) => heading), ...rows], {
    // Excel needs the byte order mark to read accents. Quotes stop ";" from starting a cell in other locales.
    bom: true,
    quoted_match: /[;']/,
    cast: { string: oneLineCell },
  });
}
