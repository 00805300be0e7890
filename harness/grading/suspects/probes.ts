import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import { breaks } from "../case-result.ts";
import type { Explanation } from "../diagnose/explain.ts";
import { type Judged, wasCutOff } from "../run/case-run.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { type Check, checkOf } from "./checks.ts";
import { effortOf } from "./trials.ts";

/** A check, with what is known of it. */
export interface Probe {
  check: Check;
  effort: number;
  /** Of the work as it stands, with this check judged by itself. */
  findings: readonly Finding[];
  /** The questions that a fix need not get right, as when a named mistake breaks them. */
  excused: ReadonlySet<number>;
}

/** Many changes loop for ever, so the limit is low: a multiple of the reference's steps, or of the work's own. */
export const stepLimit = (reference: number, own: number): number => 1000 + Math.max(40 * reference, 4 * own);

/** The public cases. Those that fail come early, and the quick before the slow. */
export function probesFor(
  runs: readonly Judged[],
  explanation: Explanation,
  { judge }: Suite,
  { assignment, build }: BuiltWork,
): Probe[] {
  const probes = runs
    .filter(({ one }) => one.part === explanation.part)
    .map((judged): Probe => {
      const { one, run } = judged;
      const own = wasCutOff(judged) ? 0 : run.steps;
      const steps = Math.min(one.budget.steps, stepLimit(one.referenceSteps, own));
      const findings = judge.judge([run.trace])[0] ?? [];
      // By itself, a case may be charged for a named mistake that other cases were charged for.
      const paidFor = findings.flatMap(({ kind }, i) =>
        kind === "wrong" && judged.findings[i]?.kind !== "wrong" ? i : [],
      );
      return {
        check: checkOf(one, one.efficiency ? one.budget : { ...one.budget, steps }, judge, assignment),
        effort: effortOf({ ...run, steps: Math.max(own, one.referenceSteps) }, assignment.kind, build),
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

/** Some wrong answer is now right, and no right one is wrong. */
export const improves = (probe: Probe, after: readonly Finding[]): boolean =>
  wrongsIn(probe, probe.findings).some((question) => after[question]?.kind === "right") &&
  !breaks(probe.findings, after);
