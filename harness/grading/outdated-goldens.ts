/** Goldens that the solution itself no longer passes would take marks from right work. */
import type { Assignment } from "../assignment/assignment.ts";
import type { Suite } from "../assignment/suite.ts";
import { GraderError, RUN_GOLDEN } from "../errors.ts";
import { runSuite } from "./run/run-suite.ts";
import { solutionOf, solutionsOf } from "./solution.ts";
import type { Workers } from "./workers.ts";

/** `golden` has not yet said how the tests run. 0.2.0 imitated the script frameworks, which may fail what it passed. */
export const needsRetrying = ({ tests, runsPlain }: Assignment): boolean =>
  tests !== undefined && runsPlain === undefined;

const READS_CLOCK =
  /\b(now|today|strftime|localtime|ctime|Calendar\.getInstance|currentTimeMillis)\(|\bnew (java\.util\.)?Date\(\)/;

/** A judge of the instructor's own can allow for the clock. */
export const solutionReadsClock = (assignment: Assignment): boolean =>
  !assignment.judge &&
  assignment.languages.some((language) => solutionOf(assignment, language).some(({ text }) => READS_CLOCK.test(text)));

export async function refuseIfSolutionFails(assignment: Assignment, suite: Suite, workers: Workers): Promise<void> {
  const isEarlier = needsRetrying(assignment);
  const [work] = isEarlier || solutionReadsClock(assignment) ? await solutionsOf(assignment) : [];
  if (!work) return;
  const { results } = await runSuite(await workers.build(work), suite);
  if (results.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"))) {
    const what = isEarlier
      ? "the tests, which now run on their own framework"
      : "its goldens. They may depend on the date or the time";
    throw new GraderError(`The solution no longer passes ${what}. ${RUN_GOLDEN}`);
  }
}
