import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite, SuiteCase } from "../../assignment/suite.ts";
import type { Explanation } from "../diagnose/explain.ts";
import { type Judged, wasCutOff } from "../run/case-run.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { effortOf } from "./trials.ts";

/** A public case, with the step limit and the known findings that the search uses. */
export interface Probe {
  one: SuiteCase;
  effort: number;
  /** Of the work as it stands, with this case judged by itself. */
  findings: readonly Finding[];
  /** The questions that a named mistake may break. */
  excused: ReadonlySet<number>;
}

/** Many changes loop for ever, so the limit is low: a multiple of the reference's steps, or of the work's own. */
const STEP_LIMIT = { reference: 40, own: 4, least: 1000 };

/** Those that fail come early, and the quick before the slow. */
export function probesFor(
  runs: readonly Judged[],
  explanation: Explanation,
  { judge }: Suite,
  builtWork: BuiltWork,
): Probe[] {
  const probes = runs
    .filter(({ one }) => one.part === explanation.part)
    .map((judged): Probe => {
      const { one, run } = judged;
      const own = wasCutOff(judged) ? 0 : run.steps;
      const steps = Math.min(
        one.budget.steps,
        STEP_LIMIT.least + Math.max(STEP_LIMIT.reference * one.referenceSteps, STEP_LIMIT.own * own),
      );
      const findings = judge.judge([run.trace])[0] ?? [];
      // By itself, a case may be charged for a named mistake that other cases were charged for.
      const paidFor = findings.flatMap(({ kind }, i) =>
        kind === "wrong" && judged.findings[i]?.kind !== "wrong" ? i : [],
      );
      return {
        one: one.efficiency ? one : { ...one, budget: { ...one.budget, steps } },
        effort: effortOf({ ...run, steps: Math.max(own, one.referenceSteps) }, builtWork),
        findings,
        excused: new Set([
          ...(explanation.excused.get(one.name) ?? []),
          ...(explanation.named.length > 0 ? paidFor : []),
        ]),
      };
    });
  const weightOf = (probe: Probe): number => probe.effort / (wrongsIn(probe, probe.findings).length > 0 ? 8 : 1);
  return probes.sort((a, b) => weightOf(a) - weightOf(b));
}

/** The numbers of the questions that are wrong, other than through a named mistake. */
export function wrongsIn({ excused }: Pick<Probe, "excused">, findings: readonly Finding[]): number[] {
  const wrongs: number[] = [];
  findings.forEach(({ kind }, question) => {
    if (kind === "wrong" && !excused.has(question)) wrongs.push(question);
  });
  return wrongs;
}

export const breaks = (before: readonly Finding[], after: readonly Finding[]): boolean =>
  before.some(({ kind }, i) => kind === "right" && after[i]?.kind === "wrong");

/** Some wrong answer is now right, and no right one is wrong. */
export const improves = (probe: Probe, after: readonly Finding[]): boolean =>
  wrongsIn(probe, probe.findings).some((question) => after[question]?.kind === "right") &&
  !breaks(probe.findings, after);
