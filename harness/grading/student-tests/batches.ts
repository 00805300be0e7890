/** Divides the tests that pass on the solution into batches, so that a version need only meet those that reach it. */
import { chunk } from "es-toolkit";
import { stepLimit } from "../suspects/probes.ts";
import type { FirstRun } from "./first-run.ts";
import type { Batch, TestRuns } from "./test-runs.ts";
import type { Version } from "./versions.ts";

/** Starting a run costs about as much as this many small tests. */
const TESTS_TOGETHER = 12;
/** Leaves room for what the work does as it is loaded. */
const FEWEST_STEPS = 20_000;
const SLOW_STEPS = 200_000;

export interface CoveringBatch extends Required<Batch> {
  /** The switches that it passes on the solution. If absent, it may pass any. */
  covered?: Set<number>;
  /** The most that one of its tests takes on the solution. */
  steps: number;
}

/** A slow test is in a batch of its own, which is tried last. */
export const isSlow = ({ steps }: CoveringBatch): boolean => steps > SLOW_STEPS;

export const reaches = ({ covered }: CoveringBatch, { switches }: Version): boolean =>
  !covered || !switches || switches.some(({ switchNumber }) => covered.has(switchNumber));

const limitsFor = (steps: number): Pick<CoveringBatch, "budget" | "steps"> => ({
  budget: { steps: Math.max(FEWEST_STEPS, stepLimit(steps, 0)) },
  steps,
});

/** Tests that depend on each other stay in one batch. */
export async function batchesOf(
  { passed, failed, steps, covered }: FirstRun,
  runs: TestRuns,
  solution: Version,
  together = TESTS_TOGETHER,
): Promise<CoveringBatch[]> {
  const whole = { ...passed, ...limitsFor(steps) };
  // Dividing a file takes a run for each batch, which two batches would not repay.
  if (failed.length === 0 && !isSlow(whole) && passed.ids.length < 2 * together) return [{ ...whole, covered }];
  const batches: CoveringBatch[] = [];
  const waiting = chunk(passed.ids, together);
  for (const ids of waiting) {
    const run = await runs.run({ ...passed, ids }, solution);
    if (run.passed.length < ids.length) return [whole];
    const batch = { ...passed, ids, ...limitsFor(run.steps), covered: await run.covered() };
    if (isSlow(batch) && ids.length > 1) waiting.push(...chunk(ids, 1));
    else batches.push(batch);
  }
  return batches;
}
