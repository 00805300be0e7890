/** Shows the tests the work's text as the student wrote it. frameworks/as-text.ts decides when. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { maxBy } from "es-toolkit";
import { callersOf, frameAt } from "../faults.ts";
import { workingFolder } from "../layout.ts";

const KEYS = /(?<=__gradehoundCall\(["'])\w+/g;

const showing = new WeakSet<object>();
let functions: Record<string, string> = {};
let files: Record<string, string> | undefined;

/** Call before the built-ins are watched. */
export function showFunctions({ Function: { prototype } }: typeof globalThis, written: typeof functions): void {
  functions = written;
  if (showing.has(prototype) || Object.keys(written).length === 0) return;
  showing.add(prototype);
  const { toString: textOf } = prototype;
  prototype.toString = function (): string {
    const text = textOf.call(this);
    // The others are of functions inside it.
    const within = (/^class\b/.test(text) ? [] : (text.match(KEYS) ?? [])).flatMap((key) => functions[key] ?? []);
    return maxBy(within, ({ length }) => length) ?? text;
  };
}

/** The framework loads the same files, and must get them with their counters. */
export function showFiles(written: Record<string, string>): void {
  if (Object.keys(written).length === 0) return;
  const isFirst = !files;
  files = written;
  if (!isFirst) return;
  for (const [owner, key] of [
    [fs, "readFileSync"],
    [fs, "readFile"],
    [fs.promises, "readFile"],
  ] as const) {
    const real = Reflect.get(owner, key);
    const read = (target: unknown, ...rest: unknown[]): unknown => {
      const path = /^file:/.test(String(target)) ? fileURLToPath(String(target)) : String(target);
      const copy = files?.[relative(workingFolder, path)];
      return real(copy && frameAt(callersOf(read)[0], true) ? join(workingFolder, copy) : target, ...rest);
    };
    Reflect.set(owner, key, Object.defineProperties(read, Object.getOwnPropertyDescriptors(real)));
  }
  syncBuiltinESMExports();
}
