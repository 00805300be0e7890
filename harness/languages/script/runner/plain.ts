/** Preloaded when a student's program runs alone in its process. It only sets the budget and reports what happened. */
import { readFileSync, writeSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import type { RawFault } from "../../protocol.ts";
import type { ProgramStart } from "../../toolchain.ts";
import { answerLine, bytesOf } from "./answer.ts";
import { faultOf, placeOf, traceFilesOnDisk } from "./faults.ts";
import { LAUNCH, workingFolder } from "./layout.ts";
import { shortenPauses } from "./pauses.ts";
import { chargeScans } from "./scans.ts";
import { restartRandom, seedCrypto } from "./seeded-random.ts";
import { exitInPlaceOfKill } from "./self-kill.ts";
import { allow, ending, exposeStepCounters, taken } from "./steps.ts";
import { typeInput } from "./typing.ts";
import { watchFiles } from "./written.ts";

export interface ScriptStart extends ProgramStart {
  usesCrypto: boolean;
}

const write = writeSync;
const launch: ScriptStart = JSON.parse(readFileSync(`${workingFolder}/${LAUNCH}`, "utf8"));

/** Few runs need to know, and the module is slow to load. */
const isMainThread = (): boolean => process.getBuiltinModule("node:worker_threads").isMainThread;

function send(descriptor: number, line: () => string): void {
  try {
    const bytes = bytesOf(line());
    for (let done = 0; done < bytes.length; ) done += write(descriptor, bytes, done);
  } catch {
    // The program has closed it, and is then judged by its exit status.
  }
}

const report = (fault?: RawFault, isLast = false): void =>
  send(2, () => answerLine(launch.marker, taken(), "", fault, isLast));

/** The program's own listeners for "exit" may still write. */
function reportFilesLast(): void {
  const [written, { emit }] = [watchFiles(), process];
  Reflect.set(process, "emit", (...args: unknown[]) => {
    try {
      return Reflect.apply(emit, process, args);
    } finally {
      if (args[0] === "exit") send(2, () => answerLine(launch.marker, taken(), written()));
    }
  });
}

function startTyping(): void {
  const input = readFileSync(0);
  const { begin, typeLine } = typeInput(() => send(1, () => answerLine(launch.marker, 0, "")));
  begin(input);
  process.on("beforeExit", typeLine);
}

shortenPauses();
// As at a terminal, what has been printed is out before the program goes on or exits.
for (const stream of [process.stdout, process.stderr]) {
  (stream as { _handle?: { setBlocking?(isOn: boolean): void } })._handle?.setBlocking?.(true);
}
traceFilesOnDisk();
exposeStepCounters();
restartRandom(launch.seed);
if (launch.usesCrypto) seedCrypto();
if (launch.isTyped && isMainThread()) startTyping();
if (launch.wantsFiles && isMainThread()) reportFilesLast();
exitInPlaceOfKill();
syncBuiltinESMExports();
process.on("uncaughtExceptionMonitor", (thrown) => report(ending() ?? faultOf(thrown)));
process.on("exit", (status) => report(ending() ?? { kind: "exit", detail: String(status), ...placeOf(new Error()) }));
report();
chargeScans(launch.chargesScans);
allow(launch.steps, (fault) => {
  report(fault, true);
  // The harness ends the process. Until then, no `finally` of the student's may print.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
});
