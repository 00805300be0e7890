/** Runs a file of tests on the core of its framework, with our own loader in place of the framework's. */

import { chargeScans } from "../scans.ts";
import { restartRandom, seedCrypto } from "../seeded-random.ts";
import { resetSurroundings } from "../surroundings.ts";
import { showFunctions } from "./as-written.ts";
import { watchBuiltIns } from "./built-ins.ts";
import { ENVIRONMENTS } from "./environments.ts";
import { countInEveryContext } from "./installed.ts";
import { runQuickJest } from "./jest/quick.ts";
import { loadFile, type QuickRun } from "./load.ts";
import { type Monitor, nextTurn, WHOLE_FILE } from "./monitor.ts";
import { runNodeTest } from "./node-test.ts";
import type { FileRequest, QuickPayload } from "./payload.ts";
import { captureConsole } from "./printed.ts";
import { hideWorkIn } from "./secret-work.ts";
import { runQuickVitest } from "./vitest/quick.ts";

const RUNS: Record<QuickPayload["framework"], QuickRun> = {
  jest: runQuickJest,
  vitest: runQuickVitest,
  "node:test": runNodeTest,
};

/** Code that could leave state that no check would see: in a module, a package, a timer or the matchers. */
const MAY_LEAVE_TRACES =
  /\bprocess\b|\bunref\b|\.(extend|addEqualityTesters)\(|require\((?!"(\.|vitest"|@jest\/globals"|(node:)?(test|assert(\/strict)?)"))/;

/** Frameworks isolate each file, so the process is reused only if this file cannot have left any state. */
export async function runQuickly(payload: QuickPayload, request: FileRequest, monitor: Monitor): Promise<boolean> {
  const [testCode = "", workCode = ""] = [payload.tests, payload.work].map((modules) =>
    Object.values(modules)
      .map(({ code }) => code)
      .join("\n"),
  );
  // A test that listens to the stream needs the real console.
  const listens = /\bstd(out|err)\b/.test(testCode);
  resetSurroundings(false, undefined, listens);
  if (!listens) captureConsole(console);
  Object.assign(process.env, ENVIRONMENTS[payload.framework]);
  restartRandom(request.seed);
  if (payload.usesCrypto) seedCrypto();
  chargeScans(request.chargesScans);
  if (payload.isWorkSecret) hideWorkIn(globalThis);
  showFunctions(globalThis, payload.functions);
  if (payload.runsText) countInEveryContext();
  const assert = /assert|node:test/.test(testCode) ? require("node:assert") : {};
  const modules = { assert, "assert.strict": assert.strict ?? {}, util: require("node:util") };

  let isUnchanged = (): boolean => false;
  const isReusable = await RUNS[payload.framework]((api) => {
    isUnchanged = watchBuiltIns({ testCode, modules });
    monitor.started(WHOLE_FILE);
    let leave = (): void => {};
    return new Promise<void>((resolve, reject) => {
      leave = monitor.enter(() => reject(new Error("stopped by the grader")));
      loadFile(payload, api, monitor, request.listens).then(resolve, reject);
    }).finally(() => leave());
  }, monitor);
  // What a trial finds is proved in a new process, so a slight doubt is not worth a restart.
  const isDoubted = !request.isTrial && (monitor.hasStopped || MAY_LEAVE_TRACES.test(testCode + workCode));
  if (request.isTrial) await nextTurn();
  return isReusable && !isDoubted && process.getActiveResourcesInfo().length === 0 && isUnchanged();
}
