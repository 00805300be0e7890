import { uniq } from "es-toolkit";
import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import type { Tallies } from "../../languages/change-syntax.ts";
import { languageOf } from "../../languages/languages.ts";
import type { SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Work } from "../../languages/work.ts";
import { breaks } from "../case-result.ts";
import { faultsOf, isCutOff, type Judged, runCase } from "../run/case-run.ts";
import { planOf } from "../run/plan.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { buildSwitched, type Switchable } from "../suspects/switched.ts";
import type { Repetition } from "./repetition.ts";

/** What some case does. Each answer is undefined if it could not be found out. */
export interface Coverage {
  runs(node: SyntaxNode): boolean | undefined;
  repeats(repetition: Repetition): boolean | undefined;
}

/** The work as it was marked, and how to build it again. */
export interface Marked {
  work: Work;
  runs: readonly Judged[];
  judge: Suite["judge"];
  build(work: Work): Promise<BuiltWork>;
}

/** The runners have twice as many switches as this. Those from here on report a tally, three for each. */
const FIRST_REPORT = 1 << 13;
const MOST_TALLIES = 1 << 11;
const UNKNOWN: Coverage = { runs: () => undefined, repeats: () => undefined };

const switchable = (node: SyntaxNode | undefined): SyntaxNode | undefined =>
  !node || node.isReplaceable ? node : switchable(node.parent);

const reportOf = (tally: number): number => FIRST_REPORT + 3 * tally;

/**
 * Each of `owners` has a tally, which is halved at its start. A turn of a loop sets it to 1. A call to itself sets it to 2,
 * and so outlasts the start that follows. So a turn or a call that finds it above 0 is not the first.
 */
function notesAt(
  node: SyntaxNode,
  repetitions: readonly Repetition[],
  owners: readonly SyntaxNode[],
  { read, write, pick }: Tallies,
): string[] {
  const talliesAt = (place: "start" | "again"): number[] =>
    uniq(repetitions.flatMap((one) => (switchable(one[place]) === node ? owners.indexOf(one.owner) : [])));
  return [
    ...talliesAt("start").map((tally) => write(tally, `${read(tally)} >> 1`)),
    ...talliesAt("again").flatMap((tally) => [
      pick(`${reportOf(tally)} + ${read(tally)}`),
      write(tally, owners[tally]?.kind === "function" ? "2" : "1"),
    ]),
  ];
}

/** Puts a switch that changes nothing at each place, and runs the cases until `isEnough` has been seen. */
export async function coverageOf(
  nodes: readonly SyntaxNode[],
  repetitions: readonly Repetition[],
  { work, runs, judge, build }: Marked,
  isEnough: (coverage: Coverage) => boolean,
): Promise<Coverage> {
  const owners = uniq(repetitions.map(({ owner }) => owner));
  if (owners.length > MOST_TALLIES) return UNKNOWN;
  const places = [...nodes, ...repetitions.flatMap(({ start, again }) => [start, again])];
  const changes = new Map(
    uniq(places.flatMap((place) => switchable(place) ?? [])).map((enclosing): [SyntaxNode | undefined, Switchable] => {
      const { file, start, end, text } = enclosing;
      const notes = notesAt(enclosing, repetitions, owners, languageOf(work.language).changes.tallies);
      return [enclosing, { file, start, end, from: text, to: text, enclosing, notes }];
    }),
  );
  const switched = await buildSwitched(work, [...changes.values()], build);
  if (!switched) return UNKNOWN;
  const seen = new Set<number>();
  let isComplete = runs.length > 0;
  const numberAt = (node: SyntaxNode | undefined): number | undefined => {
    const change = changes.get(switchable(node));
    return change && switched.numbers.get(change)?.switchNumber;
  };
  const sawAt = (node: SyntaxNode | undefined, numbers: readonly number[]): boolean | undefined =>
    numberAt(node) === undefined ? undefined : numbers.some((one) => seen.has(one)) || (isComplete ? false : undefined);
  const coverage: Coverage = {
    runs: (node) => sawAt(node, [numberAt(node) ?? -1]),
    repeats: ({ owner, again }) =>
      sawAt(
        again,
        [1, 2].map((found) => reportOf(owners.indexOf(owner)) + found),
      ),
  };
  const sessions = planOf(switched.builtWork.assignment).first.open(switched.builtWork, { flushesEach: true });
  const isRight = (findings: readonly Finding[]): number => Number(findings.every(({ kind }) => kind !== "wrong"));
  try {
    for (const { one, findings } of runs.toSorted(
      (a, b) => isRight(b.findings) - isRight(a.findings) || a.run.steps - b.run.steps,
    )) {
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
