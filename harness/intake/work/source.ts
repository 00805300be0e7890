import { posix } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import type { HandedFile } from "../files/gather.ts";
import { type SourceName, sourceName, spellings } from "./names.ts";
import { type Scan, scanJava, scanScript } from "./scan.ts";

/** A file's layer is 0 if it was handed in last, and higher if it only fills in what lower layers lack. */
export interface LayeredFile extends HandedFile {
  layer: number;
}

export interface Source extends LayeredFile, SourceName, Scan {
  text: string;
  /** The stem that it is known by: its own, less any mark of a copy. */
  name: string;
  /** The starter's file, unchanged. */
  untouched: boolean;
}

const evened = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Editors change white space unasked, so that alone makes no second version. */
export const sameText = (a: string, b: string): boolean => a === b || evened(a) === evened(b);

export const isJava = (source: SourceName): boolean => source.language === "java";

export function sourcesAmong(files: LayeredFile[], assignment: Assignment): Source[] {
  const starter = new Set(Object.values(assignment.starter).flatMap((all) => all.map((file) => evened(file.text))));
  const scanned = files.flatMap((file) => {
    const named = sourceName(file.path);
    if (!named || file.content.kind !== "text") return [];
    const { text } = file.content;
    const scan = isJava(named) ? scanJava(text) : scanScript(text);
    return { ...file, ...named, ...scan, text, untouched: starter.has(evened(text)) };
  });
  // "part-1" may be a script's real name, so a suffix goes only when that gives a name that is asked for.
  const expected = new Set(
    [
      ...assignment.parts.map((part) => part.entry),
      ...Object.values(assignment.supplied).flatMap((all) => all.flatMap((file) => sourceName(file.path)?.stem ?? [])),
      ...scanned.flatMap((source) => (isJava(source) ? [] : [...source.imports].map((path) => posix.basename(path)))),
    ].map((name) => name.toLowerCase()),
  );
  return scanned.map((source) => {
    const stems = spellings(source.stem);
    const name = isJava(source) ? stems.at(-1) : stems.find((stem) => expected.has(stem.toLowerCase()));
    return { ...source, name: name ?? source.stem };
  });
}
