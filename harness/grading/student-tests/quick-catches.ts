/**
 * Finds the catches with one process for many versions. A test could then fail by chance, count its runs, or compare
 * with answers that it saved from an earlier run. So the catches are checked in a second process: it first has every
 * slip on at once, and then repeats each catch among runs of the solution, in an order that the student cannot know.
 */
import { sortBy, uniq, uniqBy } from "es-toolkit";
import { digestOf } from "../../text/digest.ts";
import { type CoveringBatch, isSlow, reaches } from "./batches.ts";
import type { TestRuns } from "./test-runs.ts";
import type { FaultyVersion, Version, Versions } from "./versions.ts";

/** For a batch that catches anything, besides one for every few catches. */
const RUNS_OF_SOLUTION = 2;
const CATCHES_FOR_A_RUN = 3;

interface Catch {
  batch: CoveringBatch;
  version: FaultyVersion;
  /** The first test that failed. */
  id: string;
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
  const catchers = new Catchers(tested);
  const catches: Catch[] = [];
  for (const version of shuffled(versions.faulty)) catches.push(...(await catchers.catchOf(version)));
  const used = uniq(catches.map(({ batch }) => batch));
  const controls = used.flatMap((batch) => {
    const length = RUNS_OF_SOLUTION + catches.filter((one) => one.batch === batch).length / CATCHES_FOR_A_RUN;
    return Array.from({ length }, () => ({ batch, version: versions.solution, id: undefined }));
  });

  await runs.close();
  const switches = uniqBy(
    catches.flatMap(({ version }) => version.switches ?? []),
    ({ switchNumber }) => switchNumber,
  );
  for (const batch of used) await runs.run(catchers.in(batch), { ...versions.solution, switches });
  for (const { batch, version, id } of shuffled([...catches, ...controls])) {
    const failed = await failedIn(catchers.in(batch), version);
    if (id === undefined ? failed.length > 0 : !failed.includes(id)) return undefined;
  }
  return catches.map(({ version }) => version);
}

/** The tests that have made a catch. They are few, and likely to make the next. */
class Catchers {
  /** By their batch, with the one that made the last catch at the end. */
  private readonly known = new Map<CoveringBatch, CoveringBatch>();

  constructor(private readonly tested: Tested) {}

  in(batch: CoveringBatch): CoveringBatch {
    return this.known.get(batch) ?? batch;
  }

  async catchOf(version: FaultyVersion): Promise<Catch[]> {
    const likely = [...this.known].filter(([batch]) => !isSlow(batch)).reverse();
    const rest = this.tested.batches.filter((batch) => !likely.some(([, part]) => part === batch));
    for (const [batch, part] of [...likely, ...rest.map((batch) => [batch, batch] as const)]) {
      const [id] = reaches(batch, version) ? await this.tested.failedIn(part, version) : [];
      if (id === undefined) continue;
      const grown = await this.grownBy(id, batch);
      this.known.delete(batch);
      this.known.set(batch, grown);
      return [{ batch, version, id }];
    }
    return [];
  }

  /** The whole batch, if they do not pass without the others. */
  private async grownBy(id: string, batch: CoveringBatch): Promise<CoveringBatch> {
    const { runs, versions } = this.tested;
    const before = this.known.get(batch);
    if (before?.ids.includes(id)) return before;
    const part = { ...batch, ids: batch.ids.filter((one) => one === id || before?.ids.includes(one)) };
    if (part.ids.length === batch.ids.length) return batch;
    return (await runs.run(part, versions.solution)).passed.length === part.ids.length ? part : batch;
  }
}
