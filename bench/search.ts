import type { Assignment } from "../harness/assignment/assignment.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import { withGrader } from "../harness/grading/grader.ts";
import { withWorkers } from "../harness/grading/run/workers.ts";
import { changesAt } from "../harness/grading/suspects/changes.ts";
import { edited } from "../harness/grading/suspects/edits.ts";
import type { Work } from "../harness/languages/work.ts";
import { rightWorks } from "./made-up-class.ts";

export interface SearchTime {
  milliseconds: number;
  isLocated: boolean;
}

/** Every third work has this many slips, so that some searches run to their end. */
const MANY_SLIPS = 4;
/** A prime, which spreads the slips over the list of changes. */
const STRIDE = 7919;

/** Right samples with slips put into them. */
async function slippedWorks(assignment: Assignment, language: LanguageName, count: number): Promise<Work[]> {
  const right = await rightWorks(assignment, language);
  return withWorkers(assignment, "if-available", async ({ build }) => {
    const works: Work[] = [];
    for (let tried = 0; works.length < count; tried++) {
      let work = right[tried % right.length];
      for (let slip = 0; work && slip < (tried % 3 === 2 ? MANY_SLIPS : 1); slip++) {
        const changes = changesAt(await (await build(work)).build.sites(), work.files).filter(({ rank }) => rank < 2);
        const slipped = edited(work, changes.slice(((tried + slip) * STRIDE) % changes.length).slice(0, 1));
        if ((await build(slipped)).build.errors.length === 0) work = slipped;
      }
      if (work) works.push(work);
    }
    return works;
  });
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
