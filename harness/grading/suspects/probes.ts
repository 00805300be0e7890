import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite, SuiteCase } from "../../assignment/suite.ts";
import type { Explanation } from "../diagnose/explain.ts";
import { type Judged, wasCutOff } from "../run/case-run.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { effortOf } from "./trials.ts";

/** A public case, as the search asks it. */
export interface Probe {
  one: SuiteCase;
  effort: number;
  /** Of the work as it stands, with this case judged by itself. */
  findings: readonly Finding[];
  /** The questions that a named mistake may spoil. */
  excused: ReadonlySet<number>;
}

/** Many changes never end, and are stopped as soon as it is plain. These are times the reference's steps, and the work's. */
const ROOM = { reference: 40, own: 4, least: 1000 };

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
        ROOM.least + Math.max(ROOM.reference * one.referenceSteps, ROOM.own * own),
      );
      const findings = judge.judge([run.trace])[0] ?? [];
      // By itself, a case may be charged with a named mistake that the other cases had paid for.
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

/** The numbers of the questions that are wrong with no excuse. */
export function wrongsIn({ excused }: Pick<Probe, "excused">, findings: readonly Finding[]): number[] {
  const wrongs: number[] = [];
  findings.forEach(({ kind }, question) => {
    if (kind === "wrong" && !excused.has(question)) wrongs.push(question);
  });
  return wrongs;
}

export const spoils = (before: readonly Finding[], after: readonly Finding[]): boolean =>
  before.some(({ kind }, i) => kind === "right" && after[i]?.kind === "wrong");

/** Some wrong answer is now right, and no right one is wrong. */
export const improves = (probe: Probe, after: readonly Finding[]): boolean =>
  wrongsIn(probe, probe.findings).some((question) => after[question]?.kind === "right") &&
  !spoils(probe.findings, after);
