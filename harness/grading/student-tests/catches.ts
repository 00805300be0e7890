/** Finds which faulty versions a student's tests catch. */
import { intersection } from "es-toolkit";
import { failsAssertion, type TestRun } from "../../assignment/unit-tests/runs.ts";
import type { StudentTests } from "../../languages/toolchain.ts";
import { digestOf } from "../../text/digest.ts";
import { batchesOf, type CoveringBatch, isSlow, reaches } from "./batches.ts";
import type { FirstRun } from "./first-run.ts";
import { quickCatches } from "./quick-catches.ts";
import type { Batch, Run, TestRuns } from "./test-runs.ts";
import type { FaultyVersion, Version, Versions } from "./versions.ts";

/** In new processes: how often each batch first runs on the solution, and how often a catch must be repeated. */
const RUNS_OF_SOLUTION = 4;
const REPEATS = { usually: 1, afterChance: 5 };

/** A test that passed its first run on the solution, and failed on a right solution later. */
export interface Refuted {
  tests: StudentTests;
  result: TestRun;
  /** Otherwise it failed on the same solution that it had passed. */
  isOnOther: boolean;
}

export async function catchesOf(
  firsts: readonly FirstRun[],
  runs: TestRuns,
  versions: Versions,
): Promise<{ caught: FaultyVersion[]; refuted: Refuted[] }> {
  const verdicts = new Verdicts(runs, versions.solution, firsts);
  const batches: CoveringBatch[] = [];
  for (const first of firsts.filter(({ passed }) => passed.ids.length > 0)) {
    batches.push(...(await batchesOf(first, runs, versions.solution)));
    for (const other of versions.others) await verdicts.tryOnOther(first.passed, other);
  }
  // A version meets the quick batches first.
  batches.sort((a, b) => Number(isSlow(a)) - Number(isSlow(b)) || a.steps * a.ids.length - b.steps * b.ids.length);
  const catcherIn = (batch: Batch, version: Version): Promise<string | undefined> => verdicts.catcherIn(batch, version);
  const secret = digestOf(
    JSON.stringify([versions.faulty.map(({ fault }) => fault), firsts.map(({ tests }) => tests.file)]),
  );
  const caught =
    (await quickCatches({ runs, versions, batches, catcherIn }, secret)) ??
    (await verdicts.catchesAfresh(batches, versions.faulty));
  return { caught, refuted: verdicts.refuted };
}

/** What runs in new processes show. Nothing passes from one to the next, so only chance can change a verdict. */
class Verdicts {
  readonly refuted: Refuted[] = [];
  private repeats = REPEATS.usually;

  constructor(
    private readonly runs: TestRuns,
    private readonly solution: Version,
    private readonly firsts: readonly FirstRun[],
  ) {}

  /** In the process that is open. */
  async catcherIn(batch: Batch, version: Version): Promise<string | undefined> {
    const run = await this.runs.run(batch, version, true);
    const [id] = this.trustedIn(batch, run);
    // A failure that counts for nothing may have kept the later tests from running.
    return run.failed.length === 0 ? undefined : (id ?? this.trustedIn(batch, await this.runs.run(batch, version))[0]);
  }

  /** A test that checks nothing only meets a crash by accident. One that fails an assertion has a check after all. */
  private trustedIn({ tests }: Batch, { failed }: Run): string[] {
    const unchecking = this.firsts.find((first) => first.tests === tests)?.unchecking.map(({ id }) => id) ?? [];
    const catching = failed.filter((result) => failsAssertion(result) || !unchecking.includes(result.id));
    return this.trusted(
      tests,
      catching.map(({ id }) => id),
    );
  }

  async tryOnOther(batch: Batch, other: Version): Promise<void> {
    if ((await this.runs.run(batch, other)).failed.length === 0) return;
    this.refute(batch, await this.runs.runAfresh(batch, other), true);
  }

  async catchesAfresh(batches: readonly CoveringBatch[], faulty: readonly FaultyVersion[]): Promise<FaultyVersion[]> {
    for (const batch of batches) for (let run = 0; run < RUNS_OF_SOLUTION; run++) await this.tryOnSolution(batch);
    const catches = new Map<FaultyVersion, { batch: Batch; ids: string[]; repeats: number }>();
    const stands = (version: FaultyVersion): boolean => {
      const { batch, ids = [], repeats } = catches.get(version) ?? {};
      return batch !== undefined && repeats === this.repeats && this.trusted(batch.tests, ids).length > 0;
    };
    // What one version shows of a test can undo its catch of an earlier one.
    for (let open = faulty; open.length > 0; open = [...catches.keys()].filter((version) => !stands(version))) {
      for (const version of open) {
        catches.delete(version);
        for (const batch of batches.filter((one) => reaches(one, version))) {
          const ids = await this.failingEachTime(batch, version);
          if (ids.length === 0) continue;
          catches.set(version, { batch, ids, repeats: this.repeats });
          break;
        }
      }
    }
    return [...catches.keys()];
  }

  /** The solution is run in between, since a test may go by the clock. */
  private async failingEachTime(batch: CoveringBatch, version: Version): Promise<string[]> {
    if (this.trusted(batch.tests, batch.ids).length === 0) return [];
    let ids = this.trustedIn(batch, await this.runs.runAfresh(batch, version));
    for (let repeat = 0; repeat < this.repeats && ids.length > 0; repeat++) {
      await this.tryOnSolution(batch);
      const again = intersection(ids, this.trustedIn(batch, await this.runs.runAfresh(batch, version)));
      if (again.length < ids.length) this.repeats = REPEATS.afterChance;
      ids = again;
    }
    return ids;
  }

  private async tryOnSolution(batch: Batch): Promise<void> {
    this.refute(batch, await this.runs.runAfresh(batch, this.solution), false);
  }

  private refute({ tests }: Batch, { failed }: Run, isOnOther: boolean): void {
    for (const result of failed.filter(({ id }) => this.trusted(tests, [id]).length > 0)) {
      this.refuted.push({ tests, result, isOnOther });
      if (!isOnOther) this.repeats = REPEATS.afterChance;
    }
  }

  private trusted(file: StudentTests, ids: readonly string[]): string[] {
    return ids.filter((id) => !this.refuted.some(({ tests, result }) => tests === file && result.id === id));
  }
}
