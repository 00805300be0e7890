import { stringify } from "csv-stringify/sync";
import { inert, oneLineCell } from "../../views/grades-csv.ts";
import { showMark } from "./column.ts";
import type { Delivery, Filling, Remark, Target } from "./fill.ts";
import type { Gradebook } from "./gradebook.ts";

const ABOVE: Record<Gradebook["platform"], string> = {
  canvas: "written as they are",
  moodle: "Moodle skips these, so raise the maximum or change the marks",
  blackboard: "written as they are",
  brightspace: "Brightspace caps these unless the item may exceed its maximum",
};

/** The lines that tell an instructor whom to look at before uploading. */
export function describeRemarks({ gradebook }: Target, { remarks, delivered }: Filling): string[] {
  const headings: Record<Remark, string> = {
    unmatched: "Unmatched (not written; name the row with --match)",
    ambiguous: "Ambiguous (not written; name the row with --match)",
    held: "Held (left as they were)",
    missing: "Missing: no work is matched to these rows (left as they were)",
    locked: "Excused or locked (left as they were)",
    unassigned:
      "N/A in Canvas, which would ignore a mark: the work is not assigned or not published (left as they were)",
    draft: "Drafts that the student never submitted (written)",
    flagged: "Flagged for a person to look at (written)",
    above: `Above the maximum (${ABOVE[gradebook.platform]})`,
    replaced: "Earlier marks that were replaced",
    comment: "Earlier feedback that stays in the comment, since staff's words may follow it (delete it by hand)",
    "by-name": "Matched by name, since the work has no id that the gradebook knows",
  };
  const lists = Object.entries(headings).flatMap(([kind, heading]) => {
    const lines = remarks.filter((remark) => remark.kind === kind).map(({ text }) => `  ${text}`);
    return lines.length > 0 ? ["", `${heading}:`, ...lines] : [];
  });
  const isPenalised = delivered.some(({ submission }) =>
    submission.adjusted?.adjustments.some(({ kind }) => kind === "late-penalty"),
  );
  return [
    ...lists,
    ...(gradebook.platform === "canvas" && isPenalised ? ["", CANVAS_PENALISES] : []),
    ...describeUnreadableDates(delivered),
  ];
}

const CANVAS_PENALISES =
  "These marks include late penalties. If the course has a late policy in Canvas, Canvas deducts its own penalty as well.";

/** An upload makes Moodle's rows newer than the worksheet that it was made from. */
export const MOODLE_SKIPS_SECOND = [
  "This worksheet has been filled before. If you uploaded that, Moodle will skip those students' rows now.",
  "Download a new worksheet, and export into that.",
];

/** Moodle reads the worksheet's dates as English, and takes one that it cannot read as older than its own. */
function describeUnreadableDates(delivered: Delivery[]): string[] {
  const count = delivered.filter(({ person }) => person.unreadableDate).length;
  if (count === 0) return [];
  return [
    "",
    `Moodle will skip ${count} ${count === 1 ? "row that was" : "rows that were"} graded before, since it reads only English dates.`,
    "When you upload, tick the box that allows updating records modified more recently in Moodle than in the spreadsheet.",
    "That also overwrites any grading done in Moodle since you downloaded the worksheet.",
  ];
}

export function renderMailMerge({ scale }: Target, { delivered }: Filling): string {
  const rows = delivered.map(({ person, mark, feedback }) => [
    oneLineCell(person.name ?? ""),
    oneLineCell(person.email ?? ""),
    oneLineCell(person.id),
    mark,
    showMark(scale.maximum, scale),
    inert(feedback.trimEnd()),
    oneLineCell(person.login ?? ""),
  ]);
  return stringify([["Name", "Email", "Id", "Mark", "Out of", "Feedback", "Login"], ...rows], {
    bom: true,
    quoted: true,
  });
}
