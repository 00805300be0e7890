/**
 * Finds the catches with one process for many versions. A test could then fail by chance, count its runs, or compare
 * with answers that it saved from an earlier run. So the catches are checked in a second process: it first has every
 * slip on at once, and then repeats each catch among runs of the solution, in an order that the student cannot know.
 */
import { isEqual, sortBy, uniqBy } from "es-toolkit";
import { digestOf } from "../../text/digest.ts";
import { type CoveringBatch, isSlow, reaches } from "./batches.ts";
import type { TestRuns } from "./test-runs.ts";
import type { FaultyVersion, Version, Versions } from "./versions.ts";

/** For a batch that catches anything, besides one for every few catches. */
const RUNS_OF_SOLUTION = 2;
const CATCHES_FOR_A_RUN = 3;

interface Outcome<V extends Version> {
  batch: CoveringBatch;
  version: V;
  failed: string[];
}

export interface Tested {
  runs: TestRuns;
  versions: Versions;
  batches: readonly CoveringBatch[];
  /** Leaves out the tests that are known to fail on a right solution. */
  failedIn(batch: CoveringBatch, version: Version): Promise<string[]>;
}

/** Nothing if any test gave two verdicts on one version. `secret` decides the order of the runs. */
export async function quickCatches(tested: Tested, secret: string): Promise<FaultyVersion[] | undefined> {
  const { runs, versions, failedIn } = tested;
  const shuffled = <T>(items: readonly T[]): T[] =>
    sortBy(
      items.map((item, i) => ({ item, key: digestOf(`${secret} ${items.length} ${i}`) })),
      ["key"],
    ).map(({ item }) => item);
  const catches = await firstCatches(shuffled(versions.faulty), tested);
  const used = tested.batches.filter((batch) => catches.some((one) => one.batch === batch));
  const controls = used.flatMap((batch) => {
    const length = RUNS_OF_SOLUTION + catches.filter((one) => one.batch === batch).length / CATCHES_FOR_A_RUN;
    return Array.from({ length }, (): Outcome<Version> => ({ batch, version: versions.solution, failed: [] }));
  });

  await runs.close();
  const switches = uniqBy(
    catches.flatMap(({ version }) => version.switches ?? []),
    ({ switchNumber }) => switchNumber,
  );
  for (const batch of used) await runs.run(batch, { ...versions.solution, switches });
  for (const { batch, version, failed } of shuffled([...catches, ...controls])) {
    if (!isEqual(await failedIn(batch, version), failed)) return undefined;
  }
  return catches.map(({ version }) => version);
}

/** The quick batch that made the last catch is tried first. */
async function firstCatches(faulty: readonly FaultyVersion[], tested: Tested): Promise<Outcome<FaultyVersion>[]> {
  const catches: Outcome<FaultyVersion>[] = [];
  for (const version of faulty) {
    const last = catches.findLast(({ batch }) => !isSlow(batch))?.batch ?? [];
    for (const batch of [...new Set([last, tested.batches].flat())].filter((one) => reaches(one, version))) {
      const failed = await tested.failedIn(batch, version);
      if (failed.length === 0) continue;
      catches.push({ batch, version, failed });
      break;
    }
  }
  return catches;
}
