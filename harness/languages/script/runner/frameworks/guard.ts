/** An installed framework needs its tests on disk. They hold the answers, so work that opens one is stopped. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";
import { framesOf } from "../faults.ts";
import { stop } from "../steps.ts";

const OPENERS = ["open", "readFile", "createReadStream", "copyFile", "cp", "rename", "link"];

let names: Set<string> | undefined;

/** Stops only a direct call from the work. When a module is being imported, the caller is the loader. */
function stopIfCalledByWork(target: unknown, opener: (...args: unknown[]) => unknown): void {
  if (!names?.has(basename(String(target)).replace(/\.snap$/, ""))) return;
  const trace = new Error();
  Error.captureStackTrace(trace, opener);
  const [caller = ""] = /^ +at (?!.*\bnode:).*/m.exec(String(trace.stack)) ?? [];
  const [place] = framesOf(Object.assign(trace, { stack: caller }));
  if (place) throw stop({ kind: "forbidden", detail: "", file: place.file, line: place.line });
}

export function guardTests(paths: readonly string[]): void {
  const isFirst = !names;
  names = new Set([...(names ?? []), ...paths.map((path) => basename(path))]);
  for (const owner of isFirst ? [fs, fs.promises] : []) {
    for (const key of OPENERS.flatMap((name) => [name, `${name}Sync`]).filter((one) => one in owner)) {
      const real = Reflect.get(owner, key);
      const guarded = (...args: unknown[]): unknown => {
        stopIfCalledByWork(args[0], guarded);
        return real(...args);
      };
      Reflect.set(owner, key, Object.defineProperties(guarded, Object.getOwnPropertyDescriptors(real)));
    }
  }
  syncBuiltinESMExports();
}
