/** Picks the slips that tell good tests from poor ones, by how the instructor's own tests fail on each. */
import { uniqBy } from "es-toolkit";
import type { Slip } from "../../../assignment/student-tests.ts";
import type { TestRun } from "../../../assignment/unit-tests/runs.ts";
import { batchesOf, type CoveringBatch, reaches } from "../../../grading/student-tests/batches.ts";
import type { FirstRun } from "../../../grading/student-tests/first-run.ts";
import type { TestRuns } from "../../../grading/student-tests/test-runs.ts";
import type { FaultyVersion, Versions } from "../../../grading/student-tests/versions.ts";
import { groupBy } from "../../../text/group-by.ts";
import { showProgress } from "../../../views/progress.ts";

/** A slip is obvious if more than one test, and more than this share of those that check its function, fail or throw. */
const OBVIOUS = { failing: 2 / 3, throwing: 1 / 4 };

interface Tried {
  slip: Slip;
  reaching: CoveringBatch[];
  failed: (TestRun & { file: string })[];
}

export async function tellingSlips(
  firsts: readonly FirstRun[],
  runs: TestRuns,
  { solution }: Versions,
  faulty: readonly FaultyVersion[],
): Promise<Slip[]> {
  const each: CoveringBatch[] = [];
  for (const first of firsts) each.push(...(await batchesOf(first, runs, solution, 1)));
  const tried: Tried[] = [];
  for (const [done, version] of faulty.entries()) {
    if (!("in" in version.fault)) continue;
    showProgress("Trying faulty versions", { done, total: faulty.length });
    const one: Tried = { slip: version.fault, reaching: each.filter((batch) => reaches(batch, version)), failed: [] };
    for (const [{ file }, batches] of groupBy(one.reaching, ({ tests }) => tests)) {
      const { failed } = await runs.run({ ...batches[0], ids: idsOf(batches) }, version);
      one.failed.push(...failed.map((result) => ({ ...result, file: file.path })));
    }
    tried.push(one);
  }
  return [...groupBy(tried, ({ slip }) => slip.in).values()].flatMap(tellingInFunction);
}

const idsOf = (batches: readonly CoveringBatch[]): string[] => batches.flatMap(({ ids }) => ids);

/**
 * A slip that throws at nearly any call would be caught with no assertion, and one that runs into a limit is slow to
 * run. Of those that fail the same assertions, one stands for all. So does one of those that nearly any assertion catches.
 */
function tellingInFunction(tried: readonly Tried[]): Slip[] {
  const checking = new Set(tried.flatMap(({ failed }) => failed.map(({ file, id }) => `${file} ${id}`))).size;
  const isOver = (share: number, tests: number): boolean => tests > 1 && tests > share * checking;
  const kept = tried.filter(({ reaching, failed }) => {
    const faults = failed.flatMap(({ fault }) => fault ?? []);
    const alwaysThrows = faults.length === idsOf(reaching).length || isOver(OBVIOUS.throwing, faults.length);
    return failed.length > 0 && !alwaysThrows && faults.every(({ kind }) => kind === "crash");
  });
  const assertionsOf = ({ failed }: Tried): string =>
    isOver(OBVIOUS.failing, failed.length)
      ? "nearly all"
      : JSON.stringify(failed.map((one) => [one.file, one.id, "complaint" in one && one.complaint.inTests?.line]));
  return uniqBy(kept, assertionsOf).map(({ slip }) => slip);
}
