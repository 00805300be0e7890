import { posix } from "node:path";
import type { DataFile, Work } from "./work.ts";

/** Chosen so that the data, the code and a case's files take at most half of the working folder. */
const MOST_BYTES = 8 * 2 ** 20;
const MOST_FILES = 500;
const QUOTED_NAME = /(?<=["'`])[^"'`\n]{1,120}\.\w{1,8}(?=["'`])/g;

/** A path as Windows reads it, in any letter case and with either slash. */
export const loosely = (path: string): string => posix.normalize(path.replace(/\\+/g, "/")).toLowerCase();

/**
 * The student's data files, by their paths in the working folder. The student may have run the program from any folder
 * between the top one and the entry's, so each file is stored at its path relative to each of those. It is also stored
 * under any other spelling of that path that appears in the code.
 */
export async function dataFilesOf({
  data = [],
  suppliedData = new Map(),
  entries,
  files,
}: Work): Promise<Map<string, Uint8Array>> {
  const folders = [...new Set(Object.values(entries).flatMap(foldersAbove))];
  // If not all fit, prefer the files that the code names, and then the small ones.
  const names = new Set(data.length > 0 ? files.flatMap(({ text }) => text.match(QUOTED_NAME) ?? []) : []);
  const baseNames = new Set([...names].map((name) => posix.basename(loosely(name))));
  const isNamed = ({ path }: DataFile): number => Number(baseNames.has(loosely(posix.basename(path))));
  const inOrder = data.toSorted((a, b) => isNamed(b) - isNamed(a) || a.size - b.size);
  const placed = new Map<string, Uint8Array>();
  const chosen = new Map<string, DataFile>();
  let room = MOST_BYTES;
  for (const file of inOrder) {
    for (const folder of folders.filter((one) => file.path.startsWith(one))) {
      const path = file.path.slice(folder.length);
      const isNearer = file.path.length > (chosen.get(path)?.path.length ?? 0);
      const bytes = isNearer && file.size <= room && placed.size < MOST_FILES ? await file.read() : undefined;
      if (!bytes) continue;
      room -= file.size;
      chosen.set(path, file);
      placed.set(path, bytes);
    }
  }
  for (const [path, bytes] of suppliedData) placed.set(path, bytes).set((folders[0] ?? "") + path, bytes);
  const byLooseName = new Map([...placed].map(([path, bytes]) => [loosely(path), bytes]));
  for (const name of names) {
    const [written, bytes] = [name.replaceAll("\\\\", "\\"), byLooseName.get(loosely(name))];
    if (!bytes || placed.has(written) || bytes.length > room) continue;
    room -= bytes.length;
    placed.set(written, bytes);
  }
  return placed;
}

/** "a/b/Main.java" gives "a/b/", "a/" and "". */
export function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1);
  return [...steps.map((_, i) => `${steps.slice(0, steps.length - i).join("/")}/`), ""];
}
