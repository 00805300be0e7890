/** Finds whether the quick runner gives unit tests the same verdicts as the instructor's own framework does. */

import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Visibility } from "../../assignment/plugin/types.ts";
import type { TestRequest, TestResult } from "../../assignment/unit-tests/results.ts";
import { FRAMEWORK, withSessions } from "../../grading/sessions/ways.ts";
import { changesIn } from "../../grading/suspects/changes/changes.ts";
import { edited, isSafeToChange } from "../../grading/suspects/edits.ts";
import { type Workers, withWorkers } from "../../grading/workers.ts";
import { nodesOfAll } from "../../languages/syntax-tree.ts";
import type { Work } from "../../languages/work.ts";
import { showProgress } from "../../views/progress.ts";
import { referenceWork, solutionIn } from "../samples.ts";

const FAULTY_VERSIONS = 3;
const SOLUTION_STEPS = 1e9;

/** Each test's file, id and outcome, and the most steps that one took. */
async function verdictsOn(work: Work, workers: Workers, budget: number): Promise<{ verdicts: string; steps: number }> {
  const builtWork = await workers.build(work);
  return withSessions(builtWork, FRAMEWORK, async (sessions) => {
    const session = sessions.session("", { steps: budget });
    const verdicts: string[] = [];
    for (const [visibility, files] of Object.entries(builtWork.assignment.tests ?? {})) {
      for (const { path } of files) {
        const request: TestRequest = { visibility: visibility as Visibility, path };
        for (const { text } of await session.ask([JSON.stringify(request)])) {
          const { id, outcome }: Partial<TestResult> = text ? JSON.parse(text) : {};
          if (outcome === "passed") verdicts.push(`${visibility}/${path} ${id}`);
        }
      }
    }
    return { verdicts: verdicts.sort().join("\n"), steps: session.steps };
  });
}

/** The starter, and the solution with one small change each. */
async function wrongWork(solution: Work, assignment: Assignment, workers: Workers): Promise<Work[]> {
  const starter = join(assignment.folder, "starter", solution.language);
  const hasStarter = assignment.starter[solution.language].length > 0;
  const begun = hasStarter ? (await solutionIn(starter, assignment).open()).work : undefined;
  const isSafe = isSafeToChange(solution.language, solution.files, await workers.isolation);
  const changes = isSafe
    ? changesIn(nodesOfAll(await (await workers.build(solution)).build.trees(), solution), solution.language)
    : [];
  const stride = Math.ceil(changes.length / FAULTY_VERSIONS);
  const faulty = changes.filter((_, i) => i % stride === 0).map((change) => edited(solution, [change]));
  return [...(begun ? [begun] : []), ...faulty];
}

export async function runnersAgree(assignment: Assignment): Promise<boolean> {
  showProgress("Comparing the quick runner with your own framework");
  const solution = await referenceWork(assignment);
  const { leastSteps, runawaySteps } = assignment.limits;
  return withWorkers({ ...assignment, runsPlain: false }, "if-available", (quick) =>
    withWorkers({ ...assignment, runsPlain: true }, "if-available", async (plain) => {
      const compare = async (work: Work, budget: number): Promise<{ agree: boolean; steps: number }> => {
        const [ours, theirs] = await Promise.all([verdictsOn(work, quick, budget), verdictsOn(work, plain, budget)]);
        return { agree: ours.verdicts === theirs.verdicts, steps: theirs.steps };
      };
      const { agree, steps } = await compare(solution, SOLUTION_STEPS);
      for (const work of agree ? await wrongWork(solution, assignment, quick) : []) {
        if (!(await compare(work, Math.max(leastSteps, steps * runawaySteps))).agree) return false;
      }
      return agree;
    }),
  );
}
