/** Runs a file of a student's tests whole, on code that they should pass. */
import type { Fault } from "../../assignment/plugin/types.ts";
import type { TestRun } from "../../assignment/unit-tests/runs.ts";
import type { CompileError, ForbiddenUse, StudentTests } from "../../languages/toolchain.ts";
import type { Batch, TestRuns } from "./test-runs.ts";
import type { Version } from "./versions.ts";

export interface FirstRun {
  tests: StudentTests;
  error?: CompileError;
  /** The tests that passed. */
  passed: Required<Batch>;
  /** The most that one test took. */
  steps: number;
  /** An id of "" is the file itself, which did not load. */
  failed: TestRun[];
  wasCutOff?: boolean;
  forbiddenUses: ForbiddenUse[];
  unmetNeeds: string[];
}

export async function runEachFirst(
  runs: TestRuns,
  files: readonly StudentTests[],
  version: Version,
): Promise<FirstRun[]> {
  const firsts: FirstRun[] = [];
  for (const tests of files) firsts.push(await runFirst(runs, tests, version));
  return firsts;
}

async function runFirst(runs: TestRuns, tests: StudentTests, version: Version): Promise<FirstRun> {
  const { assignment, build } = version.builtWork;
  const budget = { steps: assignment.limits.leastSteps, enlargement: build.enlargement };
  const nothing = { tests, passed: { tests, way: 0, ids: [], budget }, steps: 0, failed: [], unmetNeeds: [] };
  const built = await runs.prepare(tests, version);
  if (!("starts" in built)) return { ...nothing, error: built, forbiddenUses: [] };
  let first: FirstRun = { ...nothing, forbiddenUses: built.forbiddenUses };
  for (const way of built.starts.keys()) {
    const { passed: ids, failed, steps, wasCutOff } = await runs.run({ tests, way, budget }, version);
    const faults = failed.flatMap(({ fault }): Fault[] => (fault ? [fault] : []));
    const unmetNeeds = failed.length > 0 || ids.length === 0 ? built.unmetNeeds(faults) : [];
    first = { ...first, passed: { tests, way, ids, budget }, steps, failed, wasCutOff, unmetNeeds };
    if (failed.length === 0 && ids.length > 0) break;
  }
  return first;
}
