import { posix } from "node:path";
import { difference, minBy, uniq, uniqBy } from "es-toolkit";
import { compareText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import type { VersionChoice } from "../submission.ts";
import { listOrigins, type ScannedFile } from "./scanned-file.ts";

const BACKUP_FOLDER = /(^|[^a-z])(old|backup|bak(?![a-z])|copy|previous|draft)[^/]*\/|(^|\/)(build|dist|out|target)\//i;
const BACKUP_FILE = /( copy[^/]*|[ ._-](old|backup|bak)\d*\.\w+)$/i;
const SURE_BACKUP = /(^|\/)(old|backups?|bak|previous)\//i;
const LATER_VERSION = /^([ ._-]*(v\d|final|new|fixed|updated|revised)\d*)+$/i;

/** Or a copy that a build has made. */
export const isBackup = ({ origin }: ScannedFile): boolean => BACKUP_FOLDER.test(origin) || BACKUP_FILE.test(origin);

/** "Oldham/" and "lab - Copy/" may well hold the work. */
export const isSurelyBackup = ({ origin }: ScannedFile): boolean => SURE_BACKUP.test(origin);

/** As `main_final` may be of `main`. */
export const mayBeLaterVersion = (source: ScannedFile, name: string): boolean =>
  !isBackup(source) &&
  source.name.toLowerCase().startsWith(name.toLowerCase()) &&
  LATER_VERSION.test(source.name.slice(name.length, name.length + 20));

const copyNumber = (source: ScannedFile): number => Number(/\d+/.exec(source.stem.slice(source.name.length))?.[0] ?? 0);

/** How many folders up and down it is from one file to another. */
export function distance(from: string, to: string): number {
  const way = posix.relative(posix.dirname(`/${from}`), posix.dirname(`/${to}`));
  return way === "" ? 0 : way.split("/").length;
}

export const tierOf = ({ untouched, layer }: ScannedFile): number => (untouched ? 1000 : layer);

/** Above 0 for a backup, and for a file outside the folder where the assignment has its solution. */
const unlikelihoodOf = (source: ScannedFile, solution = "."): number =>
  2 * Number(isBackup(source)) + Number(!`/${source.path}`.includes(`/${solution}/`));

/** Copies of a file, the likeliest to be the work first. `near` is the path of an entry. */
export function inOrderOfPreference(copies: readonly ScannedFile[], near = "", solution?: string): ScannedFile[] {
  return copies
    .map((source) => ({ source, unlikelihood: unlikelihoodOf(source, solution), way: distance(near, source.path) }))
    .sort(
      (a, b) =>
        tierOf(a.source) - tierOf(b.source) ||
        a.unlikelihood - b.unlikelihood ||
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
  otherCopies: ScannedFile[];
  /** Where the solution has this file, if that is known. */
  usualFolder?: string;
}

const differingFrom = ({ chosen, otherCopies }: Choice): ScannedFile[] =>
  otherCopies.filter((copy) => !copy.untouched && copy.normalised !== chosen.normalised);

/** Whether each copy that differs is shown by its name or its place not to be the work. */
export const isPlain = (choice: Choice, solution?: string): boolean =>
  differingFrom(choice).every((copy) => unlikelihoodOf(copy, solution) > unlikelihoodOf(choice.chosen, solution));

/** The reason for a hold, if the copies differ. */
export function differenceIn(choice: Choice): string[] {
  const { chosen } = choice;
  const differing = differingFrom(choice);
  if (differing.length === 0) return [];
  const all = listOrigins([chosen, ...differing]);
  return [`There are differing versions of one file: ${all}. The marks so far are for ${chosen.origin}.`];
}

/** Sets of files of which only one can be the work, the likeliest first. */
export type Alternatives = ScannedFile[][];

export const alternativesIn = (choice: Choice): Alternatives => [
  ...groupBy(
    [choice.chosen, ...choice.otherCopies.filter(({ untouched }) => !untouched)],
    ({ normalised }) => normalised,
  ).values(),
];

const MOST_VERSIONS = 6;

/** The combinations of versions that the student may have meant: all from one folder, or all of the same rank. */
export function versionsOf(all: readonly Alternatives[]): VersionChoice[] {
  const conflicts = all.filter((sides) => sides.length > 1);
  const wayFrom = ({ origin }: ScannedFile, side: readonly ScannedFile[]): number =>
    Math.min(...side.map((other) => distance(origin, other.origin)));
  const ranks = Math.min(MOST_VERSIONS, Math.max(0, ...conflicts.map((sides) => sides.length)));
  const byRank = Array.from({ length: ranks }, (_, rank) => conflicts.map((sides) => sides[rank] ?? sides[0]));
  const byFolder = conflicts
    .flat(2)
    .slice(0, MOST_VERSIONS ** 2)
    .map((file) => conflicts.map((sides) => minBy(sides, (side) => (side.includes(file) ? -1 : wayFrom(file, side)))));
  const choices = [...byRank, ...byFolder].map((kept): VersionChoice => {
    const originsOf = (sides: (ScannedFile[] | undefined)[]): string[] =>
      sides.flatMap((side = []) => side.map(({ origin }) => origin));
    const leftOut = originsOf(conflicts.flatMap((sides, i) => sides.filter((side) => side !== kept[i])));
    const named = kept.map((side = []) => uniqBy(side, ({ normalised }) => normalised));
    return { taken: difference(uniq(originsOf(named)), leftOut).sort(compareText), leftOut };
  });
  return uniqBy(choices, ({ taken }) => taken.join("\n"))
    .filter(({ taken }) => taken.length > 0)
    .slice(0, MOST_VERSIONS);
}
