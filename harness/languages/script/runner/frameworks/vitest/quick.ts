/** @vitest/runner, with vitest's matchers and spies, and no installation. */
import type { VitestRunner, VitestRunnerConfig } from "@vitest/runner";
import { loadBundle } from "../bundles.ts";
import { partOf } from "../events.ts";
import type { QuickRun } from "../load.ts";
import { type Expecting, makeExpect } from "./expect.ts";
import { followVitest, NO_TIMEOUT } from "./follow.ts";

const { setTimeout: startTimer, clearTimeout } = globalThis;
/** vitest's own timers serve its reporters, and must not look like timers that the tests left running. */
const setTimeout = (expire: () => void, milliseconds: number): NodeJS.Timeout =>
  startTimer(expire, milliseconds).unref();

/** vitest's defaults, except that tags need not be declared. */
const defaults = (): VitestRunnerConfig => ({
  ...{ root: process.cwd(), name: undefined, setupFiles: [], testNamePattern: undefined, allowOnly: true },
  ...{ passWithNoTests: true, testTimeout: NO_TIMEOUT, hookTimeout: NO_TIMEOUT, maxConcurrency: 5, retry: 0 },
  ...{ tags: [], tagsFilter: undefined, strictTags: false, chaiConfig: undefined, includeTaskLocation: false },
  sequence: { seed: 1, hooks: "stack", setupFiles: "list" },
});

let expecting: Expecting | undefined;

export const runQuickVitest: QuickRun = async (load, monitor) => {
  const packages = loadBundle<typeof import("./packages.ts")>("vitest.cjs");
  const { core, spies, matchers, ownGlobal } = packages;
  // Node makes this global when it is first used, which must not be taken for a change by the work.
  void AbortController;
  expecting ??= makeExpect(packages);
  const { expect, begin, finish } = expecting;
  const config = defaults();
  const { fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks } = spies;
  const vi = partOf("vitest", "vi", {
    ...{ fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks },
    mocked: (one: unknown) => one,
    setConfig: (changes: object) => Object.assign(config, changes),
  });
  const { describe, suite, test, it, beforeAll, afterAll, beforeEach, afterEach, aroundAll, aroundEach } = core;
  const names = {
    ...{ describe, suite, test, it, beforeAll, afterAll, beforeEach, afterEach, aroundAll, aroundEach, expect, vi },
    ...{ onTestFinished: core.onTestFinished, onTestFailed: core.onTestFailed, assert: matchers.chai.assert },
  };
  const runner: VitestRunner = {
    config,
    importFile: () => load({ names, modules: { vitest: partOf("vitest", "vitest", names) } }),
    extendTaskContext: (context) => Object.assign(context, { expect }),
    onBeforeTryTask: ({ fullTestName }) => begin(fullTestName, () => monitor.beforeAssertion()),
    onAfterTryTask: finish,
  };
  followVitest(runner, core.getFn, Object.assign(ownGlobal, { setTimeout, clearTimeout }), monitor);

  // vitest lists these apart, and fails no test for them.
  const ignore = (): void => {};
  process.on("uncaughtException", ignore).on("unhandledRejection", ignore);
  await core.startTests(["tests"], runner);
  process.off("uncaughtException", ignore).off("unhandledRejection", ignore);
  return true;
};
