import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import type { SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Work } from "../../languages/work.ts";
import { groupBy } from "../../text/group-by.ts";
import { breaks } from "../case-result.ts";
import { faultsOf, isCutOff, type Judged, runCase } from "../run/case-run.ts";
import { planOf } from "../run/plan.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import type { Change } from "../suspects/changes/changes.ts";
import { buildSwitched } from "../suspects/switched.ts";

/** Whether some case runs a node. Undefined if that could not be found out. */
export type Coverage = (node: SyntaxNode) => boolean | undefined;

/** The work as it was marked, and how to build it again. */
export interface Marked {
  work: Work;
  runs: readonly Judged[];
  judge: Suite["judge"];
  build(work: Work): Promise<BuiltWork>;
}

const switchable = (node: SyntaxNode | undefined): SyntaxNode | undefined =>
  !node || node.isReplaceable ? node : switchable(node.parent);

/** Puts a switch that changes nothing at each node, and runs the cases until `isEnough` has been seen. */
export async function coverageOf(
  nodes: readonly SyntaxNode[],
  { work, runs, judge, build }: Marked,
  isEnough: (coverage: Coverage) => boolean,
): Promise<Coverage> {
  const changes = new Map(
    [...groupBy(nodes, switchable).keys()].flatMap((enclosing): [SyntaxNode, Change][] => {
      if (!enclosing) return [];
      const { file, start, end, text } = enclosing;
      return [[enclosing, { file, start, end, from: text, to: text, enclosing, scope: 0, rank: 0, slip: "" }]];
    }),
  );
  const switched = await buildSwitched(work, [...changes.values()], build);
  if (!switched) return () => undefined;
  const seen = new Set<number>();
  let isComplete = runs.length > 0;
  const coverage: Coverage = (node) => {
    const change = changes.get(switchable(node) ?? node);
    const number = change && switched.numbers.get(change)?.switchNumber;
    return number === undefined ? undefined : seen.has(number) || (isComplete ? false : undefined);
  };
  const sessions = planOf(switched.builtWork.assignment).first.open(switched.builtWork, { flushesEach: true });
  const isRight = (findings: readonly Finding[]): number => Number(findings.every(({ kind }) => kind !== "wrong"));
  try {
    for (const { one, findings } of runs.toSorted((a, b) => isRight(b.findings) - isRight(a.findings))) {
      const run = await runCase(one, sessions.session(one.part, one.budget));
      const covered = await sessions.covered?.();
      for (const number of covered ?? []) seen.add(number);
      // Work that earned its marks in a plain process may not have got as far in this one.
      const isCutShort =
        !covered || breaks(findings, judge.judge([run.trace])[0] ?? []) || faultsOf(run).some(isCutOff);
      if (isEnough(coverage)) break;
      if (isCutShort) isComplete = false;
    }
  } finally {
    await sessions.close();
  }
  return coverage;
}
