/** Lets the quick runner take the trials of tests that are marked on an installed framework, which is slow to start. */
import { isEqual } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Suite } from "../../assignment/suite.ts";
import { oncePer } from "../../text/once-per.ts";
import type { CaseResult } from "../case-result.ts";
import type { MarkedWork } from "../mark-work.ts";
import { runSuite } from "../run/run-suite.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { isSlowToStop } from "../sessions/cutoffs.ts";
import { solutionsOf } from "../solution.ts";
import { answerOf } from "./prober.ts";
import type { Stages } from "./stages.ts";

type Builds = Pick<MarkedWork, "builtWork"> & Pick<Stages, "build">;

/** The framework still has the last word, since it proves each fix. */
export async function buildsForTrials(marked: MarkedWork, stages: Stages): Promise<Builds> {
  const quick = await quickBuilds(marked, stages.suite).catch(() => undefined);
  return quick ?? { builtWork: marked.builtWork, build: stages.build };
}

/** Nothing unless the quick runner passes the solution, and gives this work the very answers that it was marked on. */
async function quickBuilds({ work, builtWork, suiteResult }: MarkedWork, suite: Suite): Promise<Builds | undefined> {
  const { assignment, buildQuick } = builtWork;
  if (!buildQuick || suiteResult.faults().some(isSlowToStop)) return undefined;
  if (!(await passesSolution(suite, assignment, buildQuick))) return undefined;

  // Effort is still counted as for the framework, so the search goes as far whichever runner takes it.
  const build: Stages["build"] = async (changed) => {
    const quick = await buildQuick(changed);
    return { ...quick, build: { ...quick.build, loading: builtWork.build.loading } };
  };
  const quick = await build(work);
  const agrees = isEqual(await publicAnswers(quick, suite), answersIn(suiteResult.publicResults()));
  return agrees ? { builtWork: quick, build } : undefined;
}

const passesSolution = oncePer(
  async (suite: Suite, assignment: Assignment, build: Stages["build"]): Promise<boolean> => {
    const [solution] = await solutionsOf(assignment);
    const answers = solution && (await publicAnswers(await build(solution), suite));
    return answers?.every((answer) => answer === undefined) ?? false;
  },
);

async function publicAnswers(builtWork: BuiltWork, { judge, cases }: Suite): Promise<(string | undefined)[]> {
  const { results } = await runSuite(builtWork, { judge, cases: cases.filter((one) => one.visibility === "public") });
  return answersIn(results);
}

/** Nothing for a question that was answered rightly. */
const answersIn = (results: readonly CaseResult[]): (string | undefined)[] =>
  results.flatMap(({ findings }) => findings.map(answerOf));
