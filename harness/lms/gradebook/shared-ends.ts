import { groupBy } from "../../text/group-by.ts";

const MOST_WORDS = 12;
/** The 12 of "team-12" counts teams. A student's number is longer. */
const COUNTER = /^\d{0,4}$/;

/**
 * Repositories are named like "lab-1-jdoe" or "jdoe-lab1". The returned function strips from a name each prefix and
 * suffix that most of the names share, and lists the possible remainders.
 */
export function withoutSharedEnds(names: readonly string[]): (name: string) => string[] {
  const breaksIn = (name: string): number[] => [...name.matchAll(/[-_. ]/g)].map(({ index }) => index);
  const beginningsOf = (name: string): string[] =>
    breaksIn(name)
      .slice(0, MOST_WORDS)
      .map((index) => name.slice(0, index + 1));
  const endingsOf = (name: string): string[] =>
    breaksIn(name)
      .slice(-MOST_WORDS)
      .map((index) => name.slice(index));
  const shared = (endsOf: (name: string) => string[]): string[] =>
    [...groupBy(names.flatMap(endsOf), (end) => end)].flatMap(([end, { length }]) =>
      length > Math.max(1, names.length / 2) ? end : [],
    );
  const beginnings = ["", ...shared(beginningsOf)];
  const endings = ["", ...shared(endingsOf)];
  return (name) =>
    beginnings
      .filter((beginning) => name.startsWith(beginning))
      .flatMap((beginning) =>
        endings
          .filter((ending) => name.endsWith(ending))
          .map((ending) => name.slice(beginning.length, name.length - ending.length)),
      )
      .filter((rest) => rest !== name && !COUNTER.test(rest));
}
