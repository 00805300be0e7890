/** Runs a file of tests on the core of its framework, with our own loader in place of the framework's. */
import { restartChance, seedCrypto } from "../chance.ts";
import { chargeScans } from "../scans.ts";
import { resetSurroundings } from "../surroundings.ts";
import { watchBuiltIns } from "./built-ins.ts";
import { runQuickJest } from "./jest/quick.ts";
import { loadFile, type QuickRun } from "./load.ts";
import { type Monitor, WHOLE_FILE } from "./monitor.ts";
import { runNodeTest } from "./node-test.ts";
import type { FileRequest, QuickPayload } from "./payload.ts";
import { hearConsole } from "./printed.ts";
import { runQuickVitest } from "./vitest/quick.ts";

const RUNS: Record<QuickPayload["framework"], QuickRun> = {
  jest: runQuickJest,
  vitest: runQuickVitest,
  "node:test": runNodeTest,
};

/** What could be left for the next file where no check would see it: in a module or a package, a timer or the matchers. */
const MAY_LEAVE_TRACES =
  /\bprocess\b|\bunref\b|\.(extend|addEqualityTesters)\(|require\((?!"(\.|vitest"|@jest\/globals"|(node:)?(test|assert(\/strict)?)"))/;

/** The frameworks give each file a fresh start. So the next gets this process only if that makes no difference. */
export async function runQuickly(payload: QuickPayload, request: FileRequest, monitor: Monitor): Promise<boolean> {
  const [testCode = "", workCode = ""] = [payload.tests, payload.work].map((modules) =>
    Object.values(modules)
      .map(({ code }) => code)
      .join("\n"),
  );
  // A test that listens to the stream needs the real console.
  const listens = /\bstd(out|err)\b/.test(testCode);
  resetSurroundings(false, undefined, listens);
  if (!listens) hearConsole(console);
  restartChance(request.seed);
  if (payload.usesCrypto) seedCrypto();
  chargeScans(request.chargesScans);
  const assert = /assert|node:test/.test(testCode) ? require("node:assert") : {};
  const modules = { assert, "assert.strict": assert.strict ?? {}, util: require("node:util") };

  let isUnchanged = (): boolean => false;
  const isFit = await RUNS[payload.framework]((api) => {
    isUnchanged = watchBuiltIns({ testCode, modules });
    monitor.started(WHOLE_FILE);
    let leave = (): void => {};
    return new Promise<void>((resolve, reject) => {
      leave = monitor.enter(() => reject(new Error("stopped by the grader")));
      loadFile(payload, api, monitor).then(resolve, reject);
    }).finally(() => leave());
  }, monitor);
  const isIdle = !monitor.hasStopped && process.getActiveResourcesInfo().length === 0;
  return isFit && isIdle && isUnchanged() && !MAY_LEAVE_TRACES.test(testCode + workCode);
}
