/**
 * Runs files of unit tests against one TypeScript or JavaScript submission, inside the sandbox. Its arguments name the
 * installed framework and its options. With none, it is the quick runner.
 */
import { writeSync } from "node:fs";
import { needsRunning } from "../../frameworks/needs.ts";
import { coveredSwitches, exposeSwitches, makeChanges } from "../changes.ts";
import { decode, nextLine, receiveFile, reply, settings } from "../channel.ts";
import { installStandIns } from "../surroundings.ts";
import { countInEveryContext, type InstalledRun, type InstalledStart } from "./installed.ts";
import { startJest } from "./jest/installed.ts";
import { startMocha } from "./mocha.ts";
import { Monitor } from "./monitor.ts";
import { reporter } from "./node-test.ts";
import type { FileRequest, TestPayload } from "./payload.ts";
import { asPlugIn } from "./plug-in.ts";
import { captureOutput } from "./printed.ts";
import { runQuickly } from "./quick.ts";
import { extendRunner, startVitest } from "./vitest/installed.ts";
import { warmUp } from "./warm-up.ts";

const STARTS: Record<string, InstalledStart> = { jest: startJest, vitest: startVitest, mocha: startMocha };
/** For a framework to transform and load a file, which is not the student's time. */
const LOADING_MILLISECONDS = 20_000;

const exit = process.exit.bind(process);
const [framework = "", ...options] = process.argv.slice(2);
let monitor: Monitor | undefined;
const asked = { listens: false, isTrial: false };

function requestFrom(fields: readonly string[], cuts: readonly string[], seed: number): FileRequest {
  const [steps, budgets = "", chargesScans, runaways, ...ids] = fields;
  const text = (field?: string): string => decode(field).toString();
  return {
    steps: Number(steps),
    budgets: Object.fromEntries(
      budgets
        .split(",")
        .map((entry) => entry.split(":"))
        .map(([id, ...each]) => [text(id), each.map(Number)]),
    ),
    chargesScans: chargesScans === "true",
    runaways: text(runaways).split("\n"),
    ids: ids.map(text),
    cuts: Object.fromEntries(cuts.map((cut) => cut.split(":")).map(([id, most]) => [text(id), Number(most)])),
    seed,
    ...asked,
  };
}

async function runFile(payload: TestPayload, request: FileRequest, installed?: InstalledRun): Promise<void> {
  const own = new Monitor(request);
  monitor = own;
  if ("framework" in payload) return own.done(!(await runQuickly(payload, request, own)));
  if (!payload.hasTests) return own.done(false);
  own.limit(LOADING_MILLISECONDS);
  try {
    own.done(!(await installed?.({ payload, request }, own)));
  } catch (error) {
    const { message } = Object(error);
    const kind = /out of memory/i.test(message) ? "memory" : "missing";
    own.lost({ kind, detail: needsRunning(framework, message), file: "", line: 0 });
  }
}

/** Sees process events before any listener: frameworks remove listeners, and node:test would cancel all tests. */
function interceptProcessEvents(): void {
  const { emit } = process;
  Reflect.set(process, "emit", (...args: unknown[]) => {
    const [event, thrown] = args;
    if (event === "uncaughtException" || event === "unhandledRejection") monitor?.noteUncaught(thrown);
    return (
      (event === "beforeExit" && monitor?.giveUpWaiting()) ||
      Reflect.apply(emit, process, args) ||
      event === "unhandledRejection"
    );
  });
}

async function serve(): Promise<void> {
  const [, marker = "", , , seed] = nextLine().split(" ");
  Object.assign(settings, { marker, flushesEach: true });
  exposeSwitches();
  installStandIns(captureOutput);
  interceptProcessEvents();
  if (framework) countInEveryContext();
  else asPlugIn(reporter);
  const installed = await STARTS[framework]?.(options);
  reply(0, "ready");
  let [payload, cuts]: [TestPayload | undefined, string[]] = [undefined, []];
  for (;;) {
    const line = nextLine();
    const [word, ...fields] = line.startsWith("load ") ? ["load"] : line.split(" ");
    asked.isTrial ||= word === "changes";
    if (word === "load") payload = JSON.parse(line.slice("load ".length));
    else if (word === "file") receiveFile(fields);
    else if (word === "listen") asked.listens = true;
    else if (word === "changes") makeChanges(fields);
    else if (word === "covered") reply(0, coveredSwitches());
    else if (word === "cut") cuts = fields;
    else if (payload) await runFile(payload, requestFrom(fields, cuts.splice(0), Number(seed)), installed);
    else new Monitor(requestFrom(fields, [], 0)).done(false);
  }
}

if (require.main?.filename !== __filename) asPlugIn(extendRunner);
else {
  (framework === "warm-up" ? warmUp() : serve()).catch((error: unknown) => {
    writeSync(2, `${error instanceof Error ? error.stack : error}\n`);
    exit(1);
  });
}
