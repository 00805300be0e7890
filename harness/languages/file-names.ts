import { posix } from "node:path";

// Notepad adds ".txt", and so do students whose upload form refuses code.
const NAME = /^(.+)(\.(?!txt$)\w+)(?:\.txt)?$/is;

/** What browsers, file managers and Canvas add to a name that is taken. It comes before any of the dots. */
const COPY_SUFFIX = /(?: ?\(\d+\)|(?: -)? copy| \d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d+)(?=\.|$)/i;
const MOST_SUFFIXES = 4;

export interface FileName {
  stem: string;
  /** In lower case, with its dot. */
  extension: string;
}

/** Nothing unless the file has one of these extensions. */
export function fileName(path: string, extensions: readonly string[]): FileName | undefined {
  const [, stem, written = ""] = NAME.exec(posix.basename(path)) ?? [];
  const extension = written.toLowerCase();
  return stem !== undefined && extensions.includes(extension) ? { stem, extension } : undefined;
}

/** The stem as it is, then with one mark of a copy fewer each time: "Tree (1)-2", "Tree (1)", "Tree". */
export function spellings(stem: string): string[] {
  const found = [stem];
  for (let last = stem; found.length <= MOST_SUFFIXES; ) {
    const shorter = last.replace(COPY_SUFFIX, "").replace(/^copy of /i, "");
    if (shorter === last || shorter === "") break;
    found.push(shorter);
    last = shorter;
  }
  return found;
}

/** A file's name without its extensions or any mark of a copy. */
export function plainStem(path: string): string {
  const [stem = ""] = posix.basename(path).split(".");
  return spellings(stem).at(-1) ?? stem;
}

/** Each language joins words in its own way, so "WordCount" is "word-count" and "word_count". */
export const sameName = (a: string, b: string): boolean => undashed(a) === undashed(b);

const undashed = (name: string): string => name.toLowerCase().replace(/(?<=\p{L}|\d)_(?=\p{L})|-(?=\p{L})/gu, "");

/** Those by which code may name another file. */
export const wordsIn = (text: string): Set<string> => new Set(text.split(/[^\p{L}\p{N}_$-]+/u));
