/**
 * 0.2.0 imitated the script frameworks, and so recorded some tests that the frameworks themselves fail for every solution.
 * Marks on those would be wrong.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import type { Suite } from "../assignment/suite.ts";
import { GraderError } from "../errors.ts";
import { readSubmission } from "../intake/single.ts";
import { runSuite } from "./run/run-suite.ts";
import type { Workers } from "./workers.ts";

/** The solution to try them on, where `golden` has not yet said how the tests run. */
export const solutionToRetry = ({ tests, runsPlain, folder, reference, languages }: Assignment): string | undefined =>
  tests && runsPlain === undefined && reference !== undefined
    ? languages.map((language) => resolve(folder, reference, language)).find((path) => existsSync(path))
    : undefined;

export async function refuseIfSolutionFails(assignment: Assignment, suite: Suite, workers: Workers): Promise<void> {
  const path = solutionToRetry(assignment);
  const work = path && (await readSubmission(path, assignment).open()).work;
  if (!work) return;
  const { results } = await runSuite(await workers.build(work), suite);
  if (results.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"))) {
    throw new GraderError(
      'The solution no longer passes the tests, which now run on their own framework. The instructor needs to run "gradehound golden" on this assignment.',
    );
  }
}
