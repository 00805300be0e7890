import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Place } from "../../../assignment/plugin/types.ts";
import type { Frame } from "../../../assignment/unit-tests/results.ts";
import { compareText } from "../../../text/compare.ts";
import { groupBy } from "../../../text/group-by.ts";
import type { RawFault } from "../../protocol.ts";
import { MAPS, type Maps, workingFolder } from "./layout.ts";

// Enough to find the student's line below a library's.
Error.stackTraceLimit = 30;

/** The source map of each of the student's files, by the name that stack traces give it. */
const sources = new Map<string, { source: string; map?: string; isTest?: boolean; parsed?: SourceMap }>();
let hasUnreadMaps = false;

export function stackName(source: string, map: string, isTest = false): string {
  const name = `student-${sources.size}`;
  sources.set(name, { source, map, isTest });
  return name;
}

/** Registers a file in the working folder that needs no source map, since its line numbers are unchanged. */
export function traceSource(path: string, source: string, isTest: boolean): void {
  const file = join(workingFolder, path);
  for (const name of [path, file, pathToFileURL(file).href]) sources.set(name, { source, isTest });
}

/** For files that Node itself loads. Their maps are read at the first fault. */
export function traceFilesOnDisk(): void {
  hasUnreadMaps = true;
}

function readMaps(): void {
  hasUnreadMaps = false;
  try {
    const maps: Maps = JSON.parse(readFileSync(join(workingFolder, MAPS), "utf8"));
    for (const [path, traced] of Object.entries(maps)) {
      sources.set(join(workingFolder, path), traced).set(pathToFileURL(join(workingFolder, path)).href, traced);
    }
  } catch {
    // The program has cleared its folder. Its faults then have no line.
  }
}

/** The lines of the student's own code in an error's stack, or else those of the tests. The innermost comes first. */
export function* framesOf(error: Error, inTests = false): Generator<Frame> {
  if (hasUnreadMaps) readMaps();
  const frames = String(error.stack).matchAll(
    /^ +at (?:async )?(?:([^(\n]*)\((?:eval at [^(\n]*\()*)?(.+?):(\d+):(\d+)/gm,
  );
  for (const [, caller = "", name = "", line, column] of frames) {
    const traced = sources.get(name);
    if (!traced || (traced.isTest === true) !== inTests) continue;
    if (traced.map) traced.parsed ??= new SourceMap(JSON.parse(traced.map));
    const entry = traced.parsed?.findEntry(Number(line) - 1, Number(column) - 1) ?? { originalLine: Number(line) - 1 };
    const method = /(\S+)(?: \[as .*\])? $/.exec(caller)?.[1] ?? "<anonymous>";
    if ("originalLine" in entry) yield { file: traced.source, line: Number(entry.originalLine) + 1, method };
  }
}

/** The lines of the stack above a call of this function, the nearest first. */
export function callersOf(called: (...args: never[]) => unknown): string[] {
  const trace = new Error();
  Error.captureStackTrace(trace, called);
  return String(trace.stack).match(/^ +at .*/gm) ?? [];
}

/** Nothing unless that line of a stack is in the student's code, or else in the tests. */
export function frameAt(stack = "", inTests = false): Frame | undefined {
  const [frame] = framesOf({ name: "", message: "", stack }, inTests);
  return frame;
}

export function placeOf(error: Error): Place {
  const [{ file, line } = { file: "", line: 0 }] = framesOf(error);
  return { file, line };
}

/** The stack can overflow at any line, so blame the call that repeats. In mutual recursion, the first by line. */
function repeatedCall(overflow: Error): Place {
  const calls = [...groupBy([...framesOf(overflow)], ({ file, line }) => `${file}:${line}`).values()];
  const most = Math.max(...calls.map(({ length }) => length));
  const [{ file, line } = { file: "", line: 0 }] = calls
    .flatMap((frames) => (2 * frames.length > most ? frames[0] : []))
    .sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  return { file, line };
}

export function faultOf(thrown: unknown): RawFault {
  if (!(thrown instanceof Error)) {
    return { kind: "crash", detail: typeof thrown === "object" ? "an object" : String(thrown), file: "", line: 0 };
  }
  const place = placeOf(thrown);
  const message = String(thrown.message)
    .replaceAll(`${workingFolder}/`, "")
    .replace(/\nRequire stack:.*/s, "");
  // A module that cannot be linked has run no line. Node puts the place of its import above the stack.
  const [, url = "", line] = /^(file:.+):(\d+)\n/.exec(String(thrown.stack)) ?? [];
  const unlinked = place.file ? undefined : frameAt(` at ${url}:${line}:1`);
  if (unlinked)
    return { kind: "unloaded", detail: `${thrown.name}: ${message}`, file: unlinked.file, line: unlinked.line };
  if (message.startsWith("Maximum call stack")) return { kind: "overflow", detail: "", ...repeatedCall(thrown) };
  if (/^(Array buffer allocation failed|Failed to allocate memory)/.test(message))
    return { kind: "memory", detail: "", ...place };
  if (!place.file && thrown.name === "Error") return { kind: "mismatch", detail: message, ...place };
  return { kind: "crash", detail: `${thrown.name}: ${message}`, ...place };
}
