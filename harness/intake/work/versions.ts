import { posix } from "node:path";
import { compareText, listOf } from "../text.ts";
import { type Source, sameText } from "./source.ts";

const BACKUP = /(^|[^a-z])(old|backup|bak|copy|previous|draft)[^/]*\//i;

const copyNumber = (source: Source): number => Number(/\d+/.exec(source.stem.slice(source.name.length))?.[0] ?? 0);

/** How many folders up and down it is from one file to another. */
export function distance(from: string, to: string): number {
  const way = posix.relative(posix.dirname(`/${from}`), posix.dirname(`/${to}`));
  return way === "" ? 0 : way.split("/").length;
}

/** Settles which of several copies of a file is graded, and under what path. */
export class Versions {
  readonly holds = new Set<string>();
  /** The files that the entries use, each with the path that it is graded under. */
  readonly used = new Map<Source, string>();
  readonly passedOver = new Set<Source>();

  /** `near` is the path of the file that uses this one. */
  choose(copies: Source[], near = ""): Source | undefined {
    const edited = copies.filter((copy) => !copy.untouched);
    const rivals = (edited.length > 0 ? edited : copies).toSorted(
      (a, b) =>
        Number(this.used.has(b)) - Number(this.used.has(a)) ||
        Number(BACKUP.test(a.origin)) - Number(BACKUP.test(b.origin)) ||
        distance(near, a.path) - distance(near, b.path) ||
        copyNumber(b) - copyNumber(a) ||
        compareText(a.archive ?? "", b.archive ?? "") ||
        compareText(a.origin, b.origin),
    );
    const [chosen] = rivals;
    if (!chosen) return undefined;
    for (const copy of copies) if (copy !== chosen) this.passedOver.add(copy);
    const differing = rivals.filter((rival) => !rival.untouched && !sameText(rival.text, chosen.text));
    if (differing.length > 0) {
      const all = listOf([chosen, ...differing].map((source) => source.origin));
      this.holds.add(`There are differing versions of one file: ${all}. The marks so far are for ${chosen.origin}.`);
    }
    return chosen;
  }
}
