import { posix } from "node:path";
import { compareText } from "../../text/compare.ts";
import { listOf } from "../../text/lists.ts";
import type { ScannedFile } from "./scanned-file.ts";

const BACKUP = /(^|[^a-z])(old|backup|bak|copy|previous|draft)[^/]*\/| copy[^/]*$/i;

const copyNumber = (source: ScannedFile): number => Number(/\d+/.exec(source.stem.slice(source.name.length))?.[0] ?? 0);

/** How many folders up and down it is from one file to another. */
export function distance(from: string, to: string): number {
  const way = posix.relative(posix.dirname(`/${from}`), posix.dirname(`/${to}`));
  return way === "" ? 0 : way.split("/").length;
}

export const tierOf = ({ untouched, layer }: ScannedFile): number => (untouched ? 1000 : layer);

/** Copies of a file, the likeliest to be the work first. `near` is the path of an entry. */
export function inOrderOfPreference(copies: readonly ScannedFile[], near = ""): ScannedFile[] {
  return copies
    .map((source) => ({ source, isBackup: Number(BACKUP.test(source.origin)), way: distance(near, source.path) }))
    .sort(
      (a, b) =>
        tierOf(a.source) - tierOf(b.source) ||
        a.isBackup - b.isBackup ||
        a.way - b.way ||
        copyNumber(b.source) - copyNumber(a.source) ||
        compareText(a.source.archive ?? "", b.source.archive ?? "") ||
        compareText(a.source.origin, b.source.origin),
    )
    .map(({ source }) => source);
}

/** A file that is graded, and the others that could have been. */
export interface Choice {
  chosen: ScannedFile;
  rivals: ScannedFile[];
}

/** Why a person must choose, if one must. */
export function differenceIn({ chosen, rivals }: Choice): string[] {
  const differing = rivals.filter((rival) => !rival.untouched && rival.evened !== chosen.evened);
  if (differing.length === 0) return [];
  const all = listOf([chosen, ...differing].map((source) => source.origin));
  return [`There are differing versions of one file: ${all}. The marks so far are for ${chosen.origin}.`];
}
