import { posix } from "node:path";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { LANGUAGES } from "./languages.ts";

// Notepad adds ".txt", and so do students whose upload form refuses code.
const SOURCE = /^(.+)(\.(?!txt$)\w+)(?:\.txt)?$/is;

/** What browsers, file managers and Canvas add to a name that is taken. It comes before any of the dots. */
const COPY_SUFFIX = /(?: ?\(\d+\)|(?: -)? copy| \d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d+)(?=\.|$)/i;
const MOST_SUFFIXES = 4;

export interface SourceName {
  stem: string;
  /** In lower case, with its dot. */
  extension: string;
  language: LanguageName;
}

export function sourceName(path: string): SourceName | undefined {
  const [, stem, written] = SOURCE.exec(posix.basename(path)) ?? [];
  if (stem === undefined || written === undefined) return undefined;
  const extension = written.toLowerCase();
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  return language && { stem, extension, language: language.name };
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

/** A class can have no dash, so "WordCount" is "word-count". */
export const sameName = (a: string, b: string): boolean => undashed(a) === undashed(b);

const undashed = (name: string): string => name.toLowerCase().replace(/-(?=\p{L})/gu, "");
