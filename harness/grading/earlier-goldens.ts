/**
 * 0.2.0 imitated the script frameworks, and so recorded some tests that the frameworks themselves fail for every solution.
 * Marks on those would be wrong.
 */
import type { Assignment } from "../assignment/assignment.ts";
import type { Suite } from "../assignment/suite.ts";
import { GraderError, RUN_GOLDEN } from "../errors.ts";
import { runSuite } from "./run/run-suite.ts";
import { solutionsOf } from "./solution.ts";
import type { Workers } from "./workers.ts";

/** `golden` has not yet said how the tests run. */
export const needsRetrying = ({ tests, runsPlain }: Assignment): boolean =>
  tests !== undefined && runsPlain === undefined;

export async function refuseIfSolutionFails(assignment: Assignment, suite: Suite, workers: Workers): Promise<void> {
  const [work] = needsRetrying(assignment) ? await solutionsOf(assignment) : [];
  if (!work) return;
  const { results } = await runSuite(await workers.build(work), suite);
  if (results.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"))) {
    throw new GraderError(
      `The solution no longer passes the tests, which now run on their own framework. ${RUN_GOLDEN}`,
    );
  }
}
