/** Runs each file of a student's tests whole, on code that they should pass. */
import type { Fault } from "../../assignment/plugin/types.ts";
import type { TestRun } from "../../assignment/unit-tests/runs.ts";
import { plainStem, wordsIn } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { checksAfterAll, uncheckingAmong } from "../../languages/test-checks.ts";
import type { CompileError, ForbiddenUse, StudentTests } from "../../languages/toolchain.ts";
import type { Work } from "../../languages/work.ts";
import { studentTestsIn } from "./files.ts";
import { type Batch, type TestRuns, withTestRuns } from "./test-runs.ts";
import type { Version } from "./versions.ts";

export interface FirstRun {
  tests: StudentTests;
  error?: CompileError;
  /** The tests that passed. */
  passed: Required<Batch>;
  /** Those of them that check nothing. They are still run, since other tests may rely on what they do. */
  unchecking: TestRun[];
  /** How many were skipped. */
  skipped?: number;
  /** The names of those that never ran, since a later one has the same name. */
  replaced?: string[];
  /** The most that one test took. */
  steps: number;
  /** The switches that the file passed. */
  covered?: Set<number>;
  /** An id of "" is the file itself, which did not load. */
  failed: TestRun[];
  wasCutOff?: boolean;
  checksAfterAll?: boolean;
  forbiddenUses: ForbiddenUse[];
  unmetNeeds: string[];
}

/** Rejects with OutOfTime after `seconds` on the wall clock. */
export async function withFirstRuns<T>(
  work: Work,
  version: Version,
  use: (firsts: FirstRun[], runs: TestRuns) => T | Promise<T>,
  seconds?: number,
): Promise<T> {
  const { assignment, build } = version.builtWork;
  const files = await studentTestsIn(work, build.uses.files, assignment);
  return withTestRuns(async (runs) => {
    const firsts: FirstRun[] = [];
    for (const tests of files) firsts.push(await runFirst(runs, tests, version, work));
    return use(firsts, runs);
  }, seconds);
}

async function runFirst(runs: TestRuns, tests: StudentTests, version: Version, work: Work): Promise<FirstRun> {
  const { assignment, build } = version.builtWork;
  const budget = { steps: assignment.limits.leastSteps, enlargement: build.enlargement };
  const none = { tests, way: 0, ids: [], budget };
  const nothing = { tests, passed: none, unchecking: [], steps: 0, failed: [], unmetNeeds: [] };
  const built = await runs.prepare(tests, version);
  if (!("starts" in built)) return { ...nothing, error: built, forbiddenUses: [] };
  const { unitTests, syntax } = languageOf(work.language);
  const supplied = assignment.supplied[work.language].filter(({ path }) =>
    wordsIn(tests.file.text).has(plainStem(path)),
  );
  let first: FirstRun = { ...nothing, forbiddenUses: built.forbiddenUses };
  for (const way of built.starts.keys()) {
    const run = await runs.run({ tests, way, budget }, version);
    const { results, passed: ids, failed, steps, wasCutOff } = run;
    const covered = await run.covered();
    // An exception in the test's own code is no fault, but may show what it lacks.
    const faults = failed.map(
      (result): Fault =>
        result.fault ?? { kind: "crash", message: "complaint" in result ? result.complaint.message : "" },
    );
    const unmetNeeds = failed.length > 0 || ids.length === 0 ? built.unmetNeeds(faults) : [];
    const [placed, findTest] = [
      results.map((result) => ({ ...result, path: tests.file.path })),
      await unitTests.finder(),
    ];
    const unchecking = uncheckingAmong(placed, tests.file, [...tests.helpers, ...supplied], findTest, syntax).filter(
      ({ outcome }) => outcome === "passed",
    );
    first = {
      ...first,
      passed: { tests, way, ids, budget },
      unchecking,
      skipped: results.filter(({ outcome }) => outcome === "skipped").length,
      replaced: unitTests.replacedIn?.(tests.file),
      steps,
      covered,
      failed,
      wasCutOff,
      checksAfterAll: checksAfterAll(placed, tests.file, findTest, syntax),
      unmetNeeds,
    };
    if (failed.length === 0 && ids.length > 0) break;
  }
  return first;
}
