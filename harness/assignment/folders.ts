import { existsSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { SourceFile } from "./assignment.ts";
import { readText } from "./case-file.ts";

/** Every file below one of the assignment's own folders. Students' folders go through intake instead. */
export const readSources = (folder: string, isWanted = (_path: string): boolean => true): SourceFile[] =>
  pathsBelow(folder)
    .filter(isWanted)
    .map((path) => ({ path, text: readText(join(folder, path)) }));

/** What a file browser or a trial compile leaves behind. */
const CLUTTER = /(?:^|\/)(?:\.DS_Store|Thumbs\.db|\._[^/]*)$|\.(class|pyc)$/;

/** The files' paths, sorted, with "/" between folders. */
export function pathsBelow(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !CLUTTER.test(path) && statSync(join(folder, path)).isFile())
    .sort();
}
