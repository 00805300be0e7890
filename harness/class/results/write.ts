import type { Assignment } from "../../assignment/assignment.ts";
import { forStudent } from "../../grading/report/for-student.ts";
import type { Report } from "../../grading/report/report.ts";
import { renderFeedback } from "../../views/feedback.ts";
import { renderGrades } from "../../views/grades-csv.ts";
import { loadPages } from "../../views/pages/render.ts";
import { CLASS_PAGE, feedbackPath, GRADES, REPORT } from "./names.ts";
import type { ResultFiles } from "./swap.ts";

export const resultPaths = (ids: readonly string[]): string[] => [
  REPORT,
  GRADES,
  CLASS_PAGE,
  ...ids.flatMap((id) => [feedbackPath(id, "txt"), feedbackPath(id, "html")]),
];

/** Every view of a report that is kept on disk. */
export async function resultFiles(report: Report, assignment: Assignment): Promise<ResultFiles> {
  const pages = await loadPages(assignment);
  const files: ResultFiles = new Map([
    [REPORT, () => `${JSON.stringify(report, null, 1)}\n`],
    [GRADES, () => renderGrades(report)],
    [CLASS_PAGE, () => pages.classPage(report)],
  ]);
  for (const submission of report.submissions) {
    const shown = forStudent(report, submission);
    files.set(feedbackPath(submission.id, "txt"), () => renderFeedback(shown));
    files.set(feedbackPath(submission.id, "html"), () => pages.studentPage(shown));
  }
  return files;
}
