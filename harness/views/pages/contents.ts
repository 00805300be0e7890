import type { Json } from "../../assignment/plugin/types.ts";
import type { Report, StudentReport, SubmissionReport } from "../../grading/report.ts";
import { printable } from "../../text/printable.ts";
import { buildFailures } from "../build-failures.ts";

/** What the class page knows of a submission until it is opened. */
export type Summary = Omit<SubmissionReport, "failures" | "diagnoses" | "clues" | "sources" | "unexplained" | "notes">;

export type Details = Omit<SubmissionReport, keyof Summary>;

export interface ClassContents extends Omit<Report, "submissions"> {
  submissions: Summary[];
  /** By id, the compiler's first error. */
  buildErrors: Record<string, string>;
}

export interface GameContents {
  title: string;
  scene: Json;
}

export const CONTENTS = "contents";

export const detailsKey = (index: number): string => `details-${index}`;

/** Nearly all of a report's bulk is in its details, so each student's are a block that is parsed only when opened. */
export function classBlocks(report: Report): Record<string, unknown> {
  const blocks: Record<string, Details> = {};
  const submissions = report.submissions.map(
    ({ failures, diagnoses, clues, sources, unexplained, notes, ...summary }, i) => {
      blocks[detailsKey(i)] = { failures, diagnoses, clues, sources, unexplained, notes };
      return summary;
    },
  );
  const buildErrors = Object.fromEntries(buildFailures(report.submissions).map(({ id, error }) => [id, error]));
  return { [CONTENTS]: { ...report, submissions, buildErrors } satisfies ClassContents, ...blocks };
}

export const nameOf = ({ id, student }: Pick<StudentReport, "id" | "student">): string => printable(student.name || id);
