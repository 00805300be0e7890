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
}

export interface Tested {
  runs: TestRuns;
  versions: Versions;
  batches: readonly CoveringBatch[];
  /** The first test that fails, apart from those that are known to fail on a right solution. */
  catcherIn(batch: CoveringBatch, version: Version): Promise<string | undefined>;
}

/** Nothing if a catch does not come again, or the solution is caught too. `secret` decides the order of the runs. */
export async function quickCatches(tested: Tested, secret: string): Promise<FaultyVersion[] | undefined> {
  const { runs, versions, catcherIn } = tested;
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
    return Array.from({ length }, () => ({ batch, version: versions.solution }));
  });

  await runs.close();
  const switches = uniqBy(
    catches.flatMap(({ version }) => version.switches ?? []),
    ({ switchNumber }) => switchNumber,
  );
  for (const batch of used) await runs.run(catchers.in(batch), { ...versions.solution, switches });
  for (const { batch, version } of shuffled([...catches, ...controls])) {
    const isCaught = (await catcherIn(catchers.in(batch), version)) !== undefined;
    if (isCaught === (version === versions.solution)) return undefined;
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
      const id = reaches(batch, version) ? await this.tested.catcherIn(part, version) : undefined;
      if (id === undefined) continue;
      const grown = await this.grownBy(id, batch);
      this.known.delete(batch);
      this.known.set(batch, grown);
      return [{ batch, version }];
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
