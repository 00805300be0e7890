/** The order in which students joined the report. Markers split the class by it, so a late batch moves nobody. */
import { isEqual, union } from "es-toolkit";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";

export const arrivalsIn = ({ arrivals, submissions }: Report): string[] => arrivals ?? submissions.map(({ id }) => id);

export function arrivalsAfter(before: Report | undefined, now: readonly SubmissionReport[]): Report["arrivals"] {
  const ids = now.map(({ id }) => id);
  const arrivals = union(before ? arrivalsIn(before) : [], ids);
  return isEqual(arrivals, ids) ? undefined : arrivals;
}
