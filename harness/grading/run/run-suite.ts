import type { Fault, Finding } from "../../assignment/plugin/types.ts";
import type { Suite, SuiteCase } from "../../assignment/suite.ts";
import type { CaseResult } from "../case-result.ts";
import { score, total } from "../score.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import type { SessionOptions } from "../sessions/runner-sessions.ts";
import type { Sessions } from "../sessions/sessions.ts";
import type { Way } from "../sessions/ways.ts";
import { type CaseRun, faultsOf, type Judged } from "./case-run.ts";
import { planOf } from "./plan.ts";
import { runCases } from "./run-cases.ts";

export interface SuiteResult {
  results: CaseResult[];
  /** The public cases judged by themselves, as a student's own check judges them. */
  publicResults(): CaseResult[];
  runs: Judged[];
  publicRuns: Judged[];
  /** The runs that count had their input typed. */
  isTyped: boolean;
  faults(): Fault[];
}

/** A recheck is given up at its first lost process. */
const FOR_A_RECHECK: SessionOptions = { flushesEach: true, mostCutoffs: 1 };

/**
 * Follows the assignment's plan, and keeps the best result. Cases run inside the sandbox, and are judged outside it.
 * `wasConfirmed` is for an assignment's own samples, whose wrong answers a plain process has given before.
 */
export async function runSuite(
  given: BuiltWork,
  { cases, judge }: Suite,
  wasConfirmed?: (results: readonly CaseResult[]) => boolean,
): Promise<SuiteResult> {
  const { assignment, build } = given;
  let builtWork = given;
  /** Of two runs of a case, the later counts. */
  const judgeAll = (runs: Iterable<readonly [SuiteCase, CaseRun]>): Judged[] =>
    assignment.parts.flatMap(({ id }) => {
      const own = [...new Map(runs)].filter(([one]) => one.part === id);
      const findings = judge.judge(own.map(([, run]) => run.trace));
      return own.map(([one, run], i) => ({ one, run, findings: findings[i] ?? [] }));
    });
  const marksOf = (judged: readonly Judged[]): number =>
    total(score(assignment, judged.map(toResult)).items.map((item) => item.score));

  const { first, retries } = planOf(assignment);
  let sessions = first.open(builtWork);
  const open = async (way: Way, work: BuiltWork, options?: SessionOptions): Promise<Sessions> => {
    await sessions.close();
    sessions = way.open(work, options);
    return sessions;
  };
  let best: Judged[];
  let bestWay = first;
  try {
    best = judgeAll(await runCases(cases, sessions, first, build));
    for (const { way, adjust, recheck, takes = () => true, winsTies } of retries) {
      if (way.isPlain && wasConfirmed?.(best.map(toResult))) break;
      const adjusted = adjust?.(builtWork) ?? builtWork;
      const found = await recheck(best, (other = way) => open(other, adjusted, FOR_A_RECHECK), sessions, build);
      if (found.kind === "differs") {
        builtWork = adjusted;
        const other = judgeAll([
          ...runsOf(best),
          ...(await runCases(cases.filter(takes), await open(way, builtWork), way, build)),
        ]);
        if (winsTies ? marksOf(other) >= marksOf(best) : marksOf(other) > marksOf(best)) [best, bestWay] = [other, way];
      } else if (found.typed?.size) best = judgeAll([...runsOf(best), ...found.typed]);
    }
  } finally {
    await sessions.close();
  }

  const publicRuns = best.filter(({ one }) => one.visibility === "public");
  return {
    results: best.map(toResult),
    publicResults: () => (publicRuns.length === best.length ? best : judgeAll(runsOf(publicRuns))).map(toResult),
    runs: best,
    publicRuns,
    isTyped: bestWay.isTyped === true,
    faults: () => best.flatMap(({ run }) => faultsOf(run)),
  };
}

const runsOf = (judged: readonly Judged[]): [SuiteCase, CaseRun][] => judged.map(({ one, run }) => [one, run]);

function toResult({ one: { name, part, visibility }, run, findings }: Judged): CaseResult {
  const standardError = run.replies[0]?.[0]?.standardError;
  const withErrors = (finding: Finding): Finding =>
    finding.kind === "wrong" ? { ...finding, explain: () => ({ ...finding.explain(), standardError }) } : finding;
  return { name, part, visibility, findings: standardError ? findings.map(withErrors) : findings };
}
