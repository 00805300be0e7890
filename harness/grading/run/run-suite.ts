import type { Assignment } from "../../assignment/assignment.ts";
import { hasPrompts } from "../../assignment/lines/terminal.ts";
import type { Fault, Finding } from "../../assignment/plugin/types.ts";
import type { Suite, SuiteCase } from "../../assignment/suite.ts";
import type { CaseResult } from "../case-result.ts";
import { score, total } from "../score.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { plainRuns } from "../sessions/plain-run.ts";
import { RunnerSessions } from "../sessions/runner-sessions.ts";
import { type CaseRun, faultsOf } from "./case-run.ts";
import { bearsOut, casesToConfirm, type Judged, wasCutOff } from "./confirm.ts";
import { runAll, runIn, type SecondWay } from "./run-cases.ts";
import { keepsEarlierRequests, runSeparately } from "./separate-runs.ts";

export interface SuiteResult {
  results: CaseResult[];
  /** The public cases judged by themselves, as a student's own check judges them. */
  publicResults(): CaseResult[];
  publicRuns: Judged[];
  faults(): Fault[];
}

/** Unit tests run as their framework runs them, with all the files and the larger budget, so the first run stands. */
const SECOND_WAYS: Record<Assignment["kind"], SecondWay[]> = {
  program: ["piped", "typed"],
  module: ["module"],
  tests: [],
};

/**
 * Runs every case inside the sandbox, then judges what came back outside it. No mark is lost on the shared process's
 * word alone: if a plain one does not bear a failure out, all the cases are run that way, and the better result counts.
 * `wasConfirmed` is for an assignment's own samples, whose answers a plain process has confirmed before.
 */
export async function runSuite(
  builtWork: BuiltWork,
  suite: Suite,
  wasConfirmed?: (results: readonly CaseResult[]) => boolean,
): Promise<SuiteResult> {
  const { assignment } = builtWork;
  const judgeAll = (runs: ReadonlyMap<SuiteCase, CaseRun>): Judged[] =>
    assignment.parts.flatMap(({ id }) => {
      const own = [...runs].filter(([one]) => one.part === id);
      const findings = suite.judge.judge(own.map(([, run]) => run.trace));
      return own.map(([one, run], i) => ({ one, run, findings: findings[i] ?? [] }));
    });
  const marksOf = (judged: readonly Judged[]): number =>
    total(score(assignment, judged.map(toResult)).items.map((item) => item.score));
  const judgeWith = (judged: readonly Judged[], newer: ReadonlyMap<SuiteCase, CaseRun>): Judged[] =>
    judgeAll(new Map(judged.map(({ one, run }) => [one, newer.get(one) ?? run])));

  let best: Judged[] = [];
  let keepsRequests = false;
  await runAll(builtWork, suite.cases, "shared", async (runs, sessions) => {
    best = judgeAll(runs);
    keepsRequests = await keepsEarlierRequests(best, sessions);
  });
  if (keepsRequests) {
    const other = judgeWith(best, await runSeparately(builtWork, suite.cases));
    if (marksOf(other) > marksOf(best)) best = other;
  }
  for (const way of wasConfirmed?.(best.map(toResult)) ? [] : SECOND_WAYS[assignment.kind]) {
    const doubtful = casesToConfirm(way === "typed" ? best.filter(({ run }) => run.hasInput) : best);
    const confirmed = await confirm(doubtful, builtWork, way);
    if (confirmed?.size) best = judgeWith(best, confirmed);
    if (confirmed) continue;
    const other = judgeAll(await runAll(builtWork, suite.cases, way));
    const gain = marksOf(other) - marksOf(best);
    // Typing helps some programs and upsets others, so it has to earn its place.
    if (way === "typed" ? gain > 0 : gain >= 0) best = other;
  }

  const open = best.filter(({ one }) => one.visibility === "public");
  return {
    results: best.map(toResult),
    publicResults: () =>
      (open.length === best.length ? best : judgeAll(new Map(open.map(({ one, run }) => [one, run])))).map(toResult),
    publicRuns: open,
    faults: () => best.flatMap(({ run }) => faultsOf(run)),
  };
}

function toResult({ one: { name, part, visibility }, run, findings }: Judged): CaseResult {
  const standardError = run.replies[0]?.[0]?.standardError;
  const withErrors = (finding: Finding): Finding =>
    finding.kind === "wrong" ? { ...finding, explain: () => ({ ...finding.explain(), standardError }) } : finding;
  return { name, part, visibility, findings: standardError ? findings.map(withErrors) : findings };
}

/** Nothing if any failure is not borne out. Otherwise the second runs that show more: where typed lines were read. */
async function confirm(
  doubtful: readonly Judged[],
  builtWork: BuiltWork,
  way: SecondWay,
): Promise<Map<SuiteCase, CaseRun> | undefined> {
  const runs = new Map<SuiteCase, CaseRun>();
  for (const judged of doubtful) {
    const { one, run } = judged;
    const sessions =
      way === "module"
        ? new RunnerSessions(builtWork, { flushesEach: true, isPlain: true, mostStrikes: 1 })
        : plainRuns(builtWork, way);
    // By the time that input is typed, a runaway has had its larger budget.
    const again = await runIn(sessions, one, way !== "typed").finally(() => sessions.close());
    if (!bearsOut(run, again)) return undefined;
    if (!wasCutOff(judged) && again.replies.flat().some(({ typedAt }) => hasPrompts(typedAt))) runs.set(one, again);
  }
  return runs;
}
