/** Picks the slips that tell good tests from poor ones, by how the instructor's own tests fail on each. */
import { chunk, uniqBy } from "es-toolkit";
import type { Fault } from "../../../assignment/plugin/types.ts";
import type { Slip } from "../../../assignment/student-tests.ts";
import { failsAssertion, type TestRun } from "../../../assignment/unit-tests/runs.ts";
import { batchesOf, type CoveringBatch, isSlow, reaches } from "../../../grading/student-tests/batches.ts";
import type { FirstRun } from "../../../grading/student-tests/first-run.ts";
import { type Batch, TestRuns } from "../../../grading/student-tests/test-runs.ts";
import type { FaultyVersion, Versions } from "../../../grading/student-tests/versions.ts";
import { stepLimit } from "../../../grading/suspects/probes.ts";
import { wordsIn } from "../../../languages/file-names.ts";
import { languageOf } from "../../../languages/languages.ts";
import type { Work } from "../../../languages/work.ts";
import { groupBy } from "../../../text/group-by.ts";
import { showProgress } from "../../../views/progress.ts";
import { settle } from "../../settle.ts";
import { OUTSIDE_FUNCTIONS } from "./slips.ts";

/** A slip is obvious if it fails more than one test, and more than this share of those that check its function. */
const OBVIOUS = 2 / 3;
/** Trying stops after about this long. It is worked out from steps, so that every machine picks the same slips. */
const MOST_SECONDS = 15;
const FEWEST_TRIED = 120;
/** The same on every machine, so that each slip follows the same others in its process. */
const PROCESSES = 2;
const USUAL_STEPS_PER_SECOND = 5e7;
/** Otherwise a table of constants would give a slip for each of its rows, and outweigh the functions. */
const MOST_OUTSIDE = 3;

interface Tried {
  slip: Slip;
  failed: (TestRun & { file: string })[];
  /** A test ran the changed code, and passed. */
  isPassable?: boolean;
}

export async function tellingSlips(
  firsts: readonly FirstRun[],
  runs: TestRuns,
  { solution }: Versions,
  faulty: readonly FaultyVersion[],
  work: Work,
): Promise<Slip[]> {
  const { stepsPerSecond = USUAL_STEPS_PER_SECOND } = languageOf(work.language);
  const all: CoveringBatch[] = [];
  for (const first of firsts) all.push(...(await batchesOf(first, runs, solution, 1)));
  const each = all.every(isSlow) ? all : all.filter((batch) => !isSlow(batch));
  const tried: Tried[] = [];
  let seconds = 0;
  async function tryOn(lane: TestRuns, version: FaultyVersion, slip: Slip): Promise<Tried> {
    const one: Tried = { slip, failed: [] };
    const reaching = each.filter((batch) => reaches(batch, version));
    for (const [{ file }, batches] of groupBy(reaching, ({ tests }) => tests)) {
      const { failed, passed, steps } = await lane.run(together(batches), version);
      seconds += solution.builtWork.build.loading / 1000 + (steps * batches.length) / stepsPerSecond;
      one.isPassable ||= passed.length > 0;
      one.failed.push(...failed.map((result) => ({ ...result, file: file.path })));
    }
    return one;
  }
  const lanes = Array.from({ length: PROCESSES }, () => new TestRuns());
  const slips = faulty.flatMap((version) => ("in" in version.fault ? { version, slip: version.fault } : []));
  try {
    for (const some of chunk(slips, lanes.length)) {
      if (seconds > MOST_SECONDS && tried.length > FEWEST_TRIED) break;
      showProgress("Trying faulty versions", { done: tried.length, total: slips.length });
      tried.push(...(await settle(some.map(({ version, slip }, i) => tryOn(lanes[i] ?? runs, version, slip)))));
    }
  } finally {
    await Promise.all(lanes.map((lane) => lane.end()));
  }
  const refusals = refusalsIn(work);
  return [...groupBy(tried, ({ slip }) => slip.in).values()].flatMap((some) => tellingInFunction(some, refusals));
}

const together = (batches: readonly [CoveringBatch, ...CoveringBatch[]]): Batch => ({
  ...batches[0],
  ids: batches.flatMap(({ ids }) => ids),
  // A slip that takes many more steps than the solution is left out anyway.
  budget: { steps: stepLimit(0, Math.max(...batches.map(({ steps }) => steps))) },
});

/** The classes of the exceptions that the solution throws on purpose. */
const refusalsIn = ({ files }: Work): string[] =>
  files.flatMap(({ text }) => text.match(/(?<=\b(?:throw new|raise) [\w.]*)\w+(?![\w.])/g) ?? []);

/** It moves a boundary by one value, as `<=` for `<` does, or 1 for 0. */
const isOffByOne = ({ from, to }: Slip): boolean =>
  (/^[<>]=?$/.test(from) && from.replace("=", "") === to.replace("=", "")) ||
  Math.abs(Number.parseFloat(from) - Number.parseFloat(to.replace("(", ""))) === 1;

/**
 * A slip that makes the code crash is caught with no knowledge of the task, unless it only refuses the valid input at
 * a boundary. One that runs into a limit is slow to run. Of those on one line that fail the same assertions, one stands
 * for all. So does one of all those that nearly any assertion catches.
 */
function tellingInFunction(tried: readonly Tried[], refusals: readonly string[]): Slip[] {
  const checking = new Set(tried.flatMap(({ failed }) => failed.map(({ file, id }) => `${file} ${id}`))).size;
  const kindOf = ({ slip, failed }: Tried): string => {
    if (failed.length > 1 && failed.length > OBVIOUS * checking) return "obvious";
    const assertions = failed.map((one) => [one.file, one.id, "complaint" in one && one.complaint.inTests?.line]);
    return JSON.stringify([slip.line, assertions]);
  };
  const isRefusal = ({ kind, message }: Fault): boolean =>
    kind === "crash" && refusals.some((name) => wordsIn(message).has(name));
  const asserted = tried.filter(
    ({ slip, failed, isPassable }) =>
      failed.length > 0 && failed.every(({ fault }) => !fault || (isPassable && isOffByOne(slip) && isRefusal(fault))),
  );
  const telling = uniqBy(asserted, kindOf);
  const isOutside = telling[0]?.slip.in.endsWith(OUTSIDE_FUNCTIONS);
  // A lost export makes the test's own code throw.
  const kept = isOutside ? telling.filter(({ failed }) => failed.some(failsAssertion)).slice(0, MOST_OUTSIDE) : telling;
  return kept.map(({ slip }) => slip);
}
