import type { Assignment } from "../harness/assignment/assignment.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import { withGrader } from "../harness/grading/grader.ts";
import { slippedWorks } from "./slips.ts";

export interface SearchTime {
  milliseconds: number;
  isLocated: boolean;
}

/** One at a time, each in a grader of its own, as `check` has it. From the marks to the end of the search. */
export async function timeSearches(
  assignment: Assignment,
  language: LanguageName,
  count: number,
): Promise<SearchTime[]> {
  const times: SearchTime[] = [];
  for (const work of await slippedWorks(assignment, language, 3 * count)) {
    if (times.length === count) break;
    await withGrader(assignment, { cases: "public", isolation: "required", searches: true }, async (grader) => {
      let start: number | undefined;
      const submission = { id: "", student: {}, open: async () => ({ work, holds: [], notes: [] }) };
      const { report } = await grader.grade(submission, () => {
        start = performance.now();
      });
      const failure = report.remarks.find((remark) => remark.includes("search"));
      if (failure) throw new Error(failure);
      if (start) times.push({ milliseconds: performance.now() - start, isLocated: report.suspects !== undefined });
    });
  }
  return times;
}
