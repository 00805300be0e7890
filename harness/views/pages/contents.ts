import { omit, pick } from "es-toolkit";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { Json } from "../../assignment/plugin/types.ts";
import type { StudentReport } from "../../grading/report/for-student.ts";
import { rawScoreOf } from "../../grading/report/marking.ts";
import type { Report, SubmissionReport, Version } from "../../grading/report/report.ts";
import { printable } from "../../text/printable.ts";
import { buildFailures } from "../build-failures.ts";

const DETAILS = ["failures", "diagnoses", "clues", "sources", "unexplained", "notes", "documents", "versions"] as const;

export type Details = Pick<SubmissionReport, (typeof DETAILS)[number]>;

/** What the class page knows of a submission until it is opened. */
export type Summary = Omit<SubmissionReport, keyof Details>;

export interface ClassContents extends Omit<Report, "submissions"> {
  submissions: Summary[];
  /** The compiler's first error, by submission id. */
  buildErrors: Record<string, string>;
}

export interface GameContents {
  title: string;
  scene: Json;
}

export const CONTENTS = "contents";

export const detailsKey = (index: number): string => `details-${index}`;

export function classContents(report: Report): ClassContents {
  const buildErrors = Object.fromEntries(buildFailures(report.submissions).map(({ id, error }) => [id, error]));
  return { ...report, submissions: report.submissions.map((one) => omit(one, DETAILS)), buildErrors };
}

/** Details are most of a report's size, so each student's are a separate JSON block, parsed only when opened. */
export const classBlocks = (report: Report): Record<string, unknown> => ({
  [CONTENTS]: classContents(report),
  ...Object.fromEntries(report.submissions.map((one, i) => [detailsKey(i), pick(one, DETAILS)])),
});

/** The files that were compared with other students'. */
export const comparedSources = ({ sources, versions }: Details): SourceFile[] =>
  versions?.[0]?.result.sources ?? sources;

export interface ShownVersion {
  files: string;
  rawScore: number;
  sources: SourceFile[];
}

/** Returns an empty list for the default version, which staff did not choose. */
export const shownVersion = ({ files, result }: Version): ShownVersion[] =>
  files ? [{ files, rawScore: rawScoreOf(result), sources: result.sources }] : [];

/** The id to show beside a name. Moodle's ids begin with the name, which is then left off. */
export const idBeside = (name: string, id: string): string =>
  printable(id.startsWith(name) ? id.slice(name.length).replace(/^[_ ]+/, "") : id);

export const nameOf = ({ id, student }: Pick<StudentReport, "id" | "student">): string => printable(student.name || id);
