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

export interface CoveringBatch extends Required<Batch> {
  /** The switches that it passes on the solution. If absent, it may pass any. */
  covered?: Set<number>;
}

export const reaches = ({ covered }: CoveringBatch, { switches }: Version): boolean =>
  !covered || !switches || switches.some(({ switchNumber }) => covered.has(switchNumber));

/** Tests that depend on each other stay in one batch. */
export async function batchesOf(
  { passed, steps }: FirstRun,
  runs: TestRuns,
  solution: Version,
  together = TESTS_TOGETHER,
): Promise<CoveringBatch[]> {
  const whole = { ...passed, budget: { steps: Math.max(FEWEST_STEPS, stepLimit(steps, 0)) } };
  const batches: CoveringBatch[] = [];
  for (const ids of chunk(passed.ids, together)) {
    const run = await runs.run({ ...whole, ids }, solution);
    if (run.passed.length < ids.length) return [whole];
    batches.push({ ...whole, ids, covered: await run.covered() });
  }
  return batches;
}
