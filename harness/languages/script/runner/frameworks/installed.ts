/** What the instructor's own jest, vitest and mocha have in common. */
import { readFileSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { once } from "es-toolkit";
import { pick } from "../changes.ts";
import { traceSource } from "../faults.ts";
import { chargeScans } from "../scans.ts";
import { restartRandom, seedCrypto } from "../seeded-random.ts";
import { call, exposeStepCounters, turn } from "../steps.ts";
import { showFiles, showFunctions } from "./as-written.ts";
import { watchBuiltIns } from "./built-ins.ts";
import { guardTests } from "./guard.ts";
import type { Monitor } from "./monitor.ts";
import type { FileRequest, InstalledPayload } from "./payload.ts";
import { captureConsole } from "./printed.ts";
import { guardSolution } from "./secret-files.ts";
import { hideWorkIn } from "./secret-work.ts";

export interface InstalledFile {
  payload: InstalledPayload;
  request: FileRequest;
}

/** Runs one file. Resolves to whether the process can be reused for the next. */
export type InstalledRun = (file: InstalledFile, monitor: Monitor) => Promise<boolean>;

/** Starts the framework with its arguments from the project's test script. */
export type InstalledStart = (options: readonly string[]) => Promise<InstalledRun>;

export const fromProject = createRequire(resolve("package.json"));

export function optionIn(words: readonly string[], ...names: string[]): string | undefined {
  const split = words.flatMap((word) => /^(--[\w-]+)=(.*)/s.exec(word)?.slice(1) ?? word);
  const at = split.findIndex((word) => names.includes(word));
  return at < 0 ? undefined : split[at + 1];
}

const DECLARES_COUNTERS =
  "const [__gradehoundCall, __gradehoundTurn, __gradehoundPick] = __gradehound; delete globalThis.__gradehound;";

/** jest, jsdom and some tests run code in globals of their own, and the work's steps are counted there too. */
export const countInEveryContext = once((): void => {
  const vm: typeof import("node:vm") = require("node:vm");
  const { createContext } = vm;
  exposeStepCounters();
  vm.createContext = (...args: Parameters<typeof createContext>) => {
    const isNew = typeof args[0] !== "object" || !vm.isContext(args[0]);
    const context = createContext(...args);
    if (isNew) {
      // As constants, since reading a property of such a global object takes many times as long as a step.
      Reflect.set(context, "__gradehound", [call, turn, pick]);
      vm.runInContext(DECLARES_COUNTERS, context);
    }
    return context;
  };
  vm.Script.prototype.runInNewContext = function (object, options) {
    return this.runInContext(vm.createContext(object), options);
  };
  vm.runInNewContext = (code, object, options) => vm.runInContext(code, vm.createContext(object), options);
  syncBuiltinESMExports();
});

/** Call where the tests will run, just before they are loaded. */
export function prepareGlobal(global: typeof globalThis, { payload, request }: InstalledFile): void {
  const testCode = Object.keys(payload.tests)
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
  for (const [path, source] of Object.entries(payload.work)) traceSource(path, source, false);
  for (const [path, source] of Object.entries(payload.tests)) traceSource(path, source, true);
  // A test that listens to the stream needs the real console.
  if (!/\bstd(out|err)\b/.test(testCode)) captureConsole(global.console);
  restartRandom(request.seed);
  global.Math.random = Math.random;
  if (payload.usesCrypto) seedCrypto();
  chargeScans(request.chargesScans, global);
  if (payload.isWorkSecret) {
    guardSolution();
    for (const realm of [globalThis, global]) hideWorkIn(realm);
  } else guardTests(payload);
  showFunctions(global, payload.functions);
  showFiles(payload.written);
  const assert = require("node:assert");
  watchBuiltIns({ testCode, modules: { assert, "assert.strict": assert.strict }, global });
}
