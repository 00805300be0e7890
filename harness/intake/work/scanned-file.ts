import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Assignment } from "../../assignment/assignment.ts";
import { sameName, spellings } from "../../languages/file-names.ts";
import type { Scan } from "../../languages/language.ts";
import { languageOf } from "../../languages/languages.ts";
import { type SourceName, sourceName } from "../../languages/source-names.ts";
import { evened } from "../../text/compare.ts";
import type { HandedFile } from "../files/gather.ts";

/** A file's layer is 0 if it was handed in last, and higher if it only fills in what lower layers lack. */
export interface LayeredFile extends HandedFile {
  layer: number;
}

export interface ScannedFile extends LayeredFile, SourceName, Scan {
  text: string;
  /** The text with its white space made even. */
  evened: string;
  /** The stem that it is known by: its own, less any mark of a copy. */
  name: string;
  /** The starter's file, unchanged. */
  untouched: boolean;
}

/** After this much text, timers and signals get a turn. */
const STRETCH = 2 ** 17;

/** jest's and vitest's stand-in for the file of the same name. */
export const isMock = (path: string): boolean => path.split("/").includes("__mocks__");

/** Where it would lie under its own name. That may be the name of its class. */
export function truePath(source: ScannedFile): string {
  const { isNamedForClass } = languageOf(source.language);
  const className = isNamedForClass ? source.declares.find((name) => sameName(name, source.name)) : undefined;
  return posix.join(posix.dirname(source.path), (className ?? source.name) + source.extension);
}

export async function sourcesAmong(files: LayeredFile[], assignment: Assignment): Promise<ScannedFile[]> {
  const starter = new Set(Object.values(assignment.starter).flatMap((all) => all.map((file) => evened(file.text))));
  // "part-1" may be a script's real name, so a suffix goes only when that gives a name that is asked for.
  const expected = [
    ...assignment.parts.map((part) => part.entry),
    ...Object.values(assignment.supplied).flatMap((all) => all.flatMap((file) => sourceName(file.path)?.stem ?? [])),
  ];
  const sources: ScannedFile[] = [];
  let sinceTurn = 0;
  for (const file of files) {
    const named = sourceName(file.path);
    if (!named || file.content.kind !== "text") continue;
    const { text } = file.content;
    const stems = spellings(named.stem);
    const { isNamedForClass, scan } = languageOf(named.language);
    const name = isNamedForClass ? stems.at(-1) : stems.find((stem) => expected.some((one) => sameName(one, stem)));
    const even = evened(text);
    sources.push({
      ...file,
      ...named,
      ...scan(text),
      text,
      evened: even,
      name: name ?? named.stem,
      untouched: starter.has(even),
    });
    sinceTurn += text.length;
    if (sinceTurn > STRETCH) sinceTurn = await setImmediate(0);
  }
  return sources;
}
