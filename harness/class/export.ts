import { join, parse } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { InputError } from "../errors.ts";
import { forStudent } from "../grading/report/for-student.ts";
import { feedbackZip } from "../lms/feedback-zip.ts";
import { chooseColumn, scaleOf } from "../lms/gradebook/column.ts";
import { withClosingLine } from "../lms/gradebook/comment.ts";
import { fill } from "../lms/gradebook/fill.ts";
import { PLATFORM_TITLES } from "../lms/gradebook/gradebook.ts";
import { describePerson, matchAll } from "../lms/gradebook/match.ts";
import { readGradebook } from "../lms/gradebook/read.ts";
import { describeRemarks, MOODLE_SKIPS_SECOND, renderMailMerge } from "../lms/gradebook/summary.ts";
import { rowsToUpload } from "../lms/gradebook/upload.ts";
import { groupBy } from "../text/group-by.ts";
import { listOf } from "../text/lists.ts";
import { printable } from "../text/printable.ts";
import { saveSheet } from "../text/sheet.ts";
import { renderAttention, tally } from "../views/class-table.ts";
import { loadPages } from "../views/pages/render.ts";
import { keptMatches, matchesIn } from "./matches.ts";
import { noteFilling, writeExports } from "./results/exports.ts";
import { feedbackVersions, readFeedback } from "./results/feedback-files.ts";
import { FEEDBACK, GRADES } from "./results/names.ts";
import { upToDate } from "./results/up-to-date.ts";

export interface ExportOptions {
  column?: string;
  outOf?: string;
  match?: string[];
  to?: string;
}

/** For a course with no gradebook to fill. Returns the text to print. */
export async function exportFiles(assignment: Assignment, results: string): Promise<string> {
  const { submissions } = await upToDate(assignment, results);
  const closing = printable(`Up to date: ${join(results, GRADES)} and ${join(results, FEEDBACK)}`);
  return `${[...renderAttention(submissions), tally(submissions), closing].join("\n\n")}\n`;
}

/** Writes the filled gradebook and the files that take feedback to the students. Returns the text to print. */
export async function exportMarks(
  assignment: Assignment,
  results: string,
  path: string,
  options: ExportOptions,
): Promise<string> {
  const gradebook = readGradebook(path);
  const column = chooseColumn(gradebook, assignment, options.column);
  const target = { gradebook, column, scale: scaleOf(gradebook, column, options.outOf) };
  const report = await upToDate(assignment, results);
  // An absent student's row is listed as missing anyway, unless a decision gave them a mark.
  const submissions = report.submissions.filter(({ absent, status }) => !absent || status === "graded");
  const [given, kept] = [matchesIn(options.match ?? [], submissions), keptMatches(assignment, results, report)];
  const matches = matchAll(submissions, gradebook, new Map([...kept.all, ...given]));
  for (const [{ id }, match] of matches) {
    if (given.has(id) && match.kind !== "matched") throw new InputError(`--match: ${id}: ${match.cause}.`);
  }
  const versionsOf = feedbackVersions(results);
  const filling = fill(
    target,
    matches,
    ({ id }) => (column.comment ? withClosingLine(readFeedback(results, id)) : readFeedback(results, id)),
    ({ id }) => ({ title: report.title, texts: () => versionsOf(id) }),
  );

  const downloaded = parse(path);
  const to = options.to ?? join(downloaded.dir, `${downloaded.name}-filled${downloaded.ext}`);
  const beside = (ending: string): string => join(parse(to).dir, `${parse(to).name}-${ending}`);
  const uploadPath = beside(`upload${parse(to).ext}`);
  const [mailMerge, zipPath] = [beside("feedback.csv"), beside("feedback.zip")];
  const outputs = new Map<string, Buffer | string | undefined>([[to, saveSheet(filling.rows, gradebook.saving)]]);
  const upload = rowsToUpload(target, filling);
  if (upload) outputs.set(uploadPath, saveSheet(upload, gradebook.saving));
  if (!column.comment) outputs.set(mailMerge, renderMailMerge(target, filling));
  const pages = await loadPages(assignment);
  const zip = await feedbackZip(
    gradebook,
    filling.delivered,
    (submission) => ({
      text: readFeedback(results, submission.id),
      page: pages.studentPage(forStudent(report, submission)),
    }),
    submissions,
  );
  if (zip) outputs.set(zipPath, zip.bytes);
  writeExports(results, outputs, path);
  const isSecond = gradebook.platform === "moodle" && filling.delivered.length > 0 && noteFilling(results, path);
  const keptIn = kept.keep(given);

  const platform = PLATFORM_TITLES[gradebook.platform];
  const lines = [
    `Filled ${filling.delivered.length} of ${gradebook.people.length} rows of "${column.title}", out of ${target.scale.maximum}.`,
    `Upload to ${platform}: ${upload ? uploadPath : to}`,
    ...(upload ? [`The whole gradebook, for your records: ${to}`] : []),
    column.comment ? "Each student's feedback is in its comment column." : `Feedback for a mail merge: ${mailMerge}`,
    ...(zip?.bytes ? [`Feedback files: ${zipPath}`, zip.where] : []),
    ...[...groupBy(zip?.leftOut ?? [], ({ cause }) => cause)].map(
      ([cause, some]) => `No feedback file for ${listOf(some.map(({ person }) => describePerson(person)))}: ${cause}.`,
    ),
    ...(keptIn ? [`The matches are kept for later exports: ${keptIn}`] : []),
    ...describeRemarks(target, filling),
    ...(isSecond ? ["", ...MOODLE_SKIPS_SECOND] : []),
  ];
  return lines.map((line) => `${printable(line.replaceAll("\n", " "))}\n`).join("");
}
