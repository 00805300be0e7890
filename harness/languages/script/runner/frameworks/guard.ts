/** An installed framework needs the tests on disk. A student's work that opens one of them is stopped. */
import { basename, resolve } from "node:path";
import { callersOf, frameAt } from "../faults.ts";
import { stop } from "../steps.ts";
import { beforeOpening } from "./opening.ts";
import type { InstalledPayload } from "./payload.ts";

const names = new Set<string>();
/** A file of the work may have a test's name, in another folder. */
const work = new Set<string>();

/** Stops only a direct call from the work. */
function stopIfOpenedByWork(target: unknown, opener: () => unknown): void {
  const path = String(target);
  if (!names.has(basename(path).replace(/\.snap$/, "")) || work.has(resolve(path))) return;
  const place = frameAt(callersOf(opener).find((line) => !/\bnode:/.test(line)));
  if (place) throw stop({ kind: "forbidden", detail: "", file: place.file, line: place.line });
}

export function guardTests(payload: InstalledPayload): void {
  for (const path of Object.keys(payload.tests)) names.add(basename(path));
  for (const path of Object.keys(payload.work)) work.add(resolve(path));
  beforeOpening(stopIfOpenedByWork);
}
