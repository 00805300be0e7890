import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Assignment } from "../../assignment/assignment.ts";
import { sameName, spellings } from "../../languages/file-names.ts";
import type { Scan } from "../../languages/language.ts";
import { languageOf } from "../../languages/languages.ts";
import { type SourceName, sourceName } from "../../languages/source-names.ts";
import type { DataFile } from "../../languages/work.ts";
import { evened } from "../../text/compare.ts";
import { listOf } from "../../text/lists.ts";
import type { HandedFile } from "../files/gather.ts";

/** Layer 0 is the latest upload. Higher layers are older, and only supply files that are missing from lower ones. */
export interface LayeredFile extends HandedFile {
  layer: number;
}

export interface ScannedFile extends LayeredFile, SourceName, Scan {
  text: string;
  /** The text with each run of white space collapsed to one space. */
  normalised: string;
  /** The file's stem without a copy suffix such as " (1)". */
  name: string;
  /** The starter's file, unchanged. */
  untouched: boolean;
}

/** All of a submission's files, and those among them that are sources or data. */
export interface Contents {
  files: LayeredFile[];
  scanned: ScannedFile[];
  data: DataFile[];
}

/** After scanning this much text, yield to the event loop so that timers and signals are handled. */
const YIELD_AFTER = 2 ** 17;

export const listOrigins = (files: Iterable<HandedFile>): string => listOf([...files].map(({ origin }) => origin));

/** jest's and vitest's stand-in for the file of the same name. */
export const isMock = (path: string): boolean => path.split("/").includes("__mocks__");

/** The path without a copy suffix, with the letter case of its class if the language names files for classes. */
export function truePath(source: ScannedFile): string {
  const { isNamedForClass } = languageOf(source.language);
  const className = isNamedForClass ? source.declares.find((name) => sameName(name, source.name)) : undefined;
  return posix.join(posix.dirname(source.path), (className ?? source.name) + source.extension);
}

/** Whether the work has a file called `meant`, and imports "`meant`-2" or the like as well. */
const isUsedBeside = (stem: string, meant: string | undefined, files: readonly LayeredFile[]): boolean =>
  meant !== undefined &&
  meant !== stem &&
  files.some(({ path }) => sourceName(path)?.stem === meant) &&
  files.some(({ content }) => content.kind === "text" && content.text.includes(`./${stem}`));

export async function sourcesAmong(files: LayeredFile[], assignment: Assignment): Promise<ScannedFile[]> {
  const starter = new Set(Object.values(assignment.starter).flatMap((all) => all.map((file) => evened(file.text))));
  // "part-1" may be a script's real name, so a suffix is removed only if that gives an expected name.
  const expected = [
    ...assignment.parts.map((part) => part.entry),
    ...Object.values(assignment.supplied).flatMap((all) => all.flatMap((file) => sourceName(file.path)?.stem ?? [])),
  ];
  const sources: ScannedFile[] = [];
  let sinceYield = 0;
  for (const file of files) {
    const named = sourceName(file.path);
    if (!named || file.content.kind !== "text") continue;
    const { text } = file.content;
    const stems = spellings(named.stem);
    const { isNamedForClass, scan } = languageOf(named.language);
    const meant = stems.find((stem) => expected.some((one) => sameName(one, stem)));
    const name = isNamedForClass ? stems.at(-1) : isUsedBeside(named.stem, meant, files) ? undefined : meant;
    const normalised = evened(text);
    sources.push({
      ...file,
      ...named,
      ...scan(text),
      text,
      normalised,
      name: name ?? named.stem,
      untouched: starter.has(normalised),
    });
    sinceYield += text.length;
    if (sinceYield > YIELD_AFTER) sinceYield = await setImmediate(0);
  }
  return sources;
}
