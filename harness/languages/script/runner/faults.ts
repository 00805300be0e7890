import { SourceMap } from "node:module";
import type { Place } from "../../../plugin.ts";
import type { RawFault } from "../../../run/protocol.ts";

/** The source map of each of the student's files, by the name that stack traces give it. */
const sources = new Map<string, { path: string; text: string; map?: SourceMap }>();

export function stackName(path: string, map: string): string {
  const name = `student-${sources.size}`;
  sources.set(name, { path, text: map });
  return name;
}

/** The innermost line of the student's own code in an error's stack. */
export function placeOf(error: Error): Place {
  for (const [, name = "", line, column] of String(error.stack).matchAll(/^ +at .*?(student-\d+):(\d+):(\d+)/gm)) {
    const source = sources.get(name);
    if (!source) continue;
    source.map ??= new SourceMap(JSON.parse(source.text));
    const entry = source.map.findEntry(Number(line) - 1, Number(column) - 1);
    if ("originalLine" in entry) return { file: source.path, line: entry.originalLine + 1 };
  }
  return { file: "", line: 0 };
}

export function faultOf(thrown: unknown): RawFault {
  if (!(thrown instanceof Error)) {
    return { kind: "crash", detail: typeof thrown === "object" ? "an object" : String(thrown), file: "", line: 0 };
  }
  const place = placeOf(thrown);
  const message = String(thrown.message).replaceAll(`${process.cwd()}/`, "");
  if (message.startsWith("Maximum call stack")) return { kind: "overflow", detail: "", ...place };
  if (/^(Array buffer allocation failed|Failed to allocate memory)/.test(message))
    return { kind: "memory", detail: "", ...place };
  if (!place.file && thrown.name === "Error") return { kind: "mismatch", detail: message, ...place };
  return { kind: "crash", detail: `${thrown.name}: ${message}`, ...place };
}
