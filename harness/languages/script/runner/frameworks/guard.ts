/**
 * An installed framework needs the tests and the work on disk. A student's work that opens one of the instructor's tests
 * is stopped, and so is a student's test that opens the solution.
 */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";
import { framesOf } from "../faults.ts";
import { stop } from "../steps.ts";
import type { InstalledPayload } from "./payload.ts";

const OPENERS = ["open", "readFile", "createReadStream", "copyFile", "cp", "rename", "link"];

let names: Set<string> | undefined;
let isWorkSecret = false;

/** Stops only a direct call from the student's code. When a module is being imported, the caller is the loader. */
function stopIfCalledByStudent(target: unknown, opener: (...args: unknown[]) => unknown): void {
  if (!names?.has(basename(String(target)).replace(/\.snap$/, ""))) return;
  const trace = new Error();
  Error.captureStackTrace(trace, opener);
  const [caller = ""] = /^ +at (?!.*\bnode:).*/m.exec(String(trace.stack)) ?? [];
  const [place] = framesOf(Object.assign(trace, { stack: caller }), isWorkSecret);
  if (place) throw stop({ kind: "forbidden", detail: "", file: place.file, line: place.line });
}

export function guardFiles(payload: InstalledPayload): void {
  ({ isWorkSecret } = payload);
  const paths = Object.keys(isWorkSecret ? payload.work : payload.tests);
  const isFirst = !names;
  names = new Set([...(names ?? []), ...paths.map((path) => basename(path))]);
  for (const owner of isFirst ? [fs, fs.promises] : []) {
    for (const key of OPENERS.flatMap((name) => [name, `${name}Sync`]).filter((one) => one in owner)) {
      const real = Reflect.get(owner, key);
      const guarded = (...args: unknown[]): unknown => {
        stopIfCalledByStudent(args[0], guarded);
        return real(...args);
      };
      Reflect.set(owner, key, Object.defineProperties(guarded, Object.getOwnPropertyDescriptors(real)));
    }
  }
  syncBuiltinESMExports();
}
