/** How strong an instructor's cases are: the small slips in the solution that none of them catches. */
import { chunk, partition, uniqBy } from "es-toolkit";
import type { Assignment } from "../assignment/assignment.ts";
import { type GeneratedCase, readAllGenerated } from "../assignment/generated/cases.ts";
import { sizeOf } from "../assignment/generated/patterns.ts";
import type { Place } from "../assignment/plugin/types.ts";
import { loadSuite } from "../assignment/suite.ts";
import { mark } from "../grading/mark-work.ts";
import { runSuite } from "../grading/run/run-suite.ts";
import { type Change, changesIn } from "../grading/suspects/changes/changes.ts";
import { type Check, checkOf, generatedCheck } from "../grading/suspects/checks.ts";
import { beforeAndAfter, isSafeToChange, placeOf } from "../grading/suspects/edits.ts";
import { CALLS_TOGETHER } from "../grading/suspects/generated.ts";
import { stepLimit } from "../grading/suspects/probes.ts";
import { buildSwitched } from "../grading/suspects/switched.ts";
import { Trials } from "../grading/suspects/trials.ts";
import { withWorkers } from "../grading/workers.ts";
import { nodesOfAll } from "../languages/syntax-tree.ts";
import { referenceWork } from "./samples.ts";

export interface Uncaught extends Place {
  /** The line with the slip in it. */
  to: string;
  /** The smallest on which that version is wrong. */
  shownBy: GeneratedCase;
}

/** One for each line. A version that no generated case tells from the solution may well be right, and is left out. */
export async function uncaughtSlips(
  assignment: Assignment,
): Promise<{ tried: number; uncaught: Uncaught[] } | undefined> {
  const [given, made] = partition(readAllGenerated(assignment), (one) => one.given !== undefined);
  if (made.length === 0) return undefined;
  return withWorkers(assignment, "if-available", async ({ build, isolation }) => {
    const [work, suite] = await Promise.all([referenceWork(assignment), loadSuite(assignment, "all")]);
    if (!isSafeToChange(work.language, work.files, await isolation)) return undefined;
    const builtWork = await build(work);
    const trials = new Trials(
      await mark(work, builtWork, suite, await runSuite(builtWork, suite), () => [], build),
      build,
    );
    const likely = changesIn(nodesOfAll(await builtWork.build.trees(), work), work.language).filter(
      ({ rank }) => rank <= 1,
    );
    trials.switched = await buildSwitched(work, likely, build);

    const batchesOf = (cases: readonly GeneratedCase[]): GeneratedCase[][] =>
      assignment.parts.flatMap(({ id }) =>
        chunk(
          cases.filter(({ part }) => part === id),
          assignment.tests ? CALLS_TOGETHER : 1,
        ),
      );
    const checkFor = (cases: readonly GeneratedCase[]): Check =>
      generatedCheck(cases, { steps: stepLimit(Math.max(...cases.map(({ steps }) => steps)), 0) }, assignment);
    const own = [
      ...(assignment.tests ? batchesOf(given).map(checkFor) : []),
      ...suite.cases.map((one) =>
        checkOf(
          one,
          one.efficiency ? one.budget : { steps: stepLimit(one.referenceSteps, 0) },
          suite.judge,
          assignment,
        ),
      ),
    ];
    const generated = batchesOf(made.toSorted((a, b) => sizeOf(a) - sizeOf(b)));
    const firstWrong = async (check: Check, change: Change): Promise<number> =>
      (await trials.run(check, [change]))?.findIndex(({ kind }) => kind === "wrong") ?? 0;

    async function shownBy(change: Change): Promise<GeneratedCase | undefined> {
      for (const check of own) if ((await firstWrong(check, change)) >= 0) return undefined;
      for (const batch of generated) {
        const found = batch[await firstWrong(checkFor(batch), change)];
        if (found) return found;
      }
      return undefined;
    }

    const uncaught: Uncaught[] = [];
    let tried = 0;
    try {
      for (const change of trials.switched?.changes ?? []) {
        if (trials.spent >= 1) break;
        tried++;
        const found = await shownBy(change);
        if (found) uncaught.push({ ...placeOf(change, work), to: beforeAndAfter([change], work).to, shownBy: found });
      }
    } finally {
      await trials.close();
    }
    return { tried, uncaught: uniqBy(uncaught, ({ file, line }) => `${file}:${line}`).sort((a, b) => a.line - b.line) };
  });
}
