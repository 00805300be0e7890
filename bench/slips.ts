import type { Assignment } from "../harness/assignment/assignment.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import { withGrader } from "../harness/grading/grader.ts";
import { changesIn } from "../harness/grading/suspects/changes/changes.ts";
import { edited } from "../harness/grading/suspects/edits.ts";
import { withWorkers } from "../harness/grading/workers.ts";
import { nodesOfAll } from "../harness/languages/syntax-tree.ts";
import type { Work } from "../harness/languages/work.ts";
import { rightWorks } from "./made-up-class.ts";

/** Every third work has this many slips, so that some searches run to their end. */
const MANY_SLIPS = 4;
/** A prime, which spreads the slips over the list of changes. */
export const STRIDE = 7919;

/** Right samples with slips put into them. */
export async function slippedWorks(assignment: Assignment, language: LanguageName, count: number): Promise<Work[]> {
  const right = await rightWorks(assignment, language);
  return withWorkers(assignment, "if-available", async ({ build }) => {
    const works: Work[] = [];
    for (let tried = 0; works.length < count; tried++) {
      let work = right[tried % right.length];
      for (let slip = 0; work && slip < (tried % 3 === 2 ? MANY_SLIPS : 1); slip++) {
        const changes = changesIn(nodesOfAll(await (await build(work)).build.trees(), work), work.language).filter(
          ({ rank }) => rank < 2,
        );
        const slipped = edited(work, changes.slice(((tried + slip) * STRIDE) % changes.length).slice(0, 1));
        if ((await build(slipped)).build.errors.length === 0) work = slipped;
      }
      if (work) works.push(work);
    }
    return works;
  });
}

/** Those of so many slipped works that lose marks, and for which no mistake is named. */
export async function unnamedWorks(assignment: Assignment, language: LanguageName, count: number): Promise<Work[]> {
  const works = await slippedWorks(assignment, language, count);
  const graded = await withGrader(assignment, { cases: "all", isolation: "if-available" }, ({ grade }) =>
    Promise.all(
      works.map((work) => grade({ id: "", student: {}, open: async () => ({ work, holds: [], notes: [] }) })),
    ),
  );
  return works.filter((_, i) => {
    const { score, maxScore = 0, diagnoses } = graded[i]?.report ?? {};
    return (score ?? maxScore) < maxScore && diagnoses?.length === 0;
  });
}
