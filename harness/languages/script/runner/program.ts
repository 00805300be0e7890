import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers";
import type { RawFault } from "../../protocol.ts";
import { faultOf } from "./faults.ts";
import { filenameOf, loadEntry, type Modules } from "./modules.ts";
import { allow, ending, stop, taken } from "./steps.ts";
import { closeInput } from "./surroundings.ts";
import type { Typist } from "./typing.ts";
import { watchFiles } from "./written.ts";

/** How long a stopped program's reads get to finish before the runner is replaced instead. */
const DRAIN_MS = 50;

const fail = (thrown: unknown): unknown => stop(ending() ?? faultOf(thrown));

/** Runs the program until Node would have exited. `isLast` means that the runner cannot be reused. */
export async function runProgram(
  modules: Modules,
  entry: string,
  args: readonly string[],
  budget: number,
  wantsFiles: boolean,
  typist?: Typist,
): Promise<{ steps: number; files: string; fault?: RawFault; isLast: boolean }> {
  const filename = filenameOf(modules[entry]?.source ?? entry, entry);
  writeFileSync(filename, "");
  const written = wantsFiles ? watchFiles() : undefined;
  process.argv = [process.execPath, filename, ...args];
  process.exitCode = undefined;
  process.on("uncaughtException", fail).on("unhandledRejection", fail);

  const isDrained = await new Promise<boolean>((resolve) => {
    process.on("beforeExit", () => (!ending() && typist?.typeLine()) || resolve(true));
    allow(budget, () => setTimeout(resolve, DRAIN_MS, false).unref());
    setImmediate(() => loadEntry(modules, entry, true));
  });

  const steps = taken();
  const status = process.exitCode ? { kind: "exit", detail: String(process.exitCode), file: "", line: 0 } : undefined;
  const fault = ending() ?? status;
  for (const event of ["exit", "beforeExit", "uncaughtException", "unhandledRejection"])
    process.removeAllListeners(event);
  process.on("uncaughtException", () => {});
  const files = written?.() ?? "";
  closeInput();
  const isClean = emptyFolder() && isDrained;
  return { steps, files, fault, isLast: !isClean || fault?.kind === "memory" };
}

/** Returns whether the folder is now empty. On Windows, a file that the program left open cannot be deleted. */
function emptyFolder(): boolean {
  try {
    for (const name of readdirSync(".")) rmSync(name, { recursive: true, force: true });
    return readdirSync(".").length === 0;
  } catch {
    return false;
  }
}
