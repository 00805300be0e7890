import { posix } from "node:path";
import type { DataFile, Work } from "./work.ts";

/** With the code and a case's files, they fit the working folder twice over. */
const MOST_BYTES = 8 * 2 ** 20;
const MOST_FILES = 500;
const QUOTED_NAME = /(?<=["'`])[^"'`\n]{1,120}\.\w{1,8}(?=["'`])/g;

/** A path as Windows reads it, in any letter case and with either slash. */
export const loosely = (path: string): string => posix.normalize(path.replace(/\\+/g, "/")).toLowerCase();

/**
 * The student's files that are not code, as they lie in the working folder. Its author may have run the work from
 * any folder between the top and the entry's own, so each file has its path from every one of those. It
 * also has any other spelling of that path that the code quotes.
 */
export async function dataFilesOf({
  data = [],
  suppliedData = new Map(),
  entries,
  files,
}: Work): Promise<Map<string, Uint8Array>> {
  const folders = [...new Set(Object.values(entries).flatMap(foldersAbove))];
  // Where not all fit, those that the code names go first, and then the small ones.
  const names = new Set(data.length > 0 ? files.flatMap(({ text }) => text.match(QUOTED_NAME) ?? []) : []);
  const baseNames = new Set([...names].map((name) => posix.basename(loosely(name))));
  const isNamed = ({ path }: DataFile): number => Number(baseNames.has(loosely(posix.basename(path))));
  const inOrder = data.toSorted((a, b) => isNamed(b) - isNamed(a) || a.size - b.size);
  const laid = new Map<string, Uint8Array>();
  const chosen = new Map<string, DataFile>();
  let room = MOST_BYTES;
  for (const file of inOrder) {
    for (const folder of folders.filter((one) => file.path.startsWith(one))) {
      const path = file.path.slice(folder.length);
      const isNearer = file.path.length > (chosen.get(path)?.path.length ?? 0);
      const bytes = isNearer && file.size <= room && laid.size < MOST_FILES ? await file.read() : undefined;
      if (!bytes) continue;
      room -= file.size;
      chosen.set(path, file);
      laid.set(path, bytes);
    }
  }
  for (const [path, bytes] of suppliedData) laid.set(path, bytes).set((folders[0] ?? "") + path, bytes);
  const byLooseName = new Map([...laid].map(([path, bytes]) => [loosely(path), bytes]));
  for (const name of names) {
    const [written, bytes] = [name.replaceAll("\\\\", "\\"), byLooseName.get(loosely(name))];
    if (!bytes || laid.has(written) || bytes.length > room) continue;
    room -= bytes.length;
    laid.set(written, bytes);
  }
  return laid;
}

/** "a/b/Main.java" gives "a/b/", "a/" and "". */
export function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1);
  return [...steps.map((_, i) => `${steps.slice(0, steps.length - i).join("/")}/`), ""];
}
