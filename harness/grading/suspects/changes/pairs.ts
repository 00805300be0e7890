/** Slips that lie in several places, as sets of changes to make together. */

import { groupBy } from "../../../text/group-by.ts";
import { overlaps } from "../edits.ts";
import type { Change } from "./changes.ts";

/** Of more than these, only neighbours are tried together. */
const MOST_REPEATS = 4;
/** In characters. */
const FURTHEST_SWAP = 120;

/** The same slip in two places of one function, or of one file if it is a habit. */
export function repeatsAmong(changes: readonly Change[]): Change[][] {
  return sameSlipsAmong(changes).flatMap((same) =>
    same.flatMap((one, i) =>
      same.slice(i + 1, same.length <= MOST_REPEATS ? undefined : i + 2).map((other) => [one, other]),
    ),
  );
}

/** The same slip at every like place there. */
export const everywhereAmong = (changes: readonly Change[]): Change[][] =>
  sameSlipsAmong(changes).filter((same) => same.length > 2 && !overlaps(same));

function sameSlipsAmong(changes: readonly Change[]): Change[][] {
  const likely = changes.filter(({ rank }) => rank <= 1).sort((a, b) => a.start - b.start);
  return [...groupBy(likely, ({ file, scope, slip, isHabit }) => `${file} ${isHabit ? "" : scope} ${slip}`).values()];
}

/** Two things near each other, each in the other's place. */
export function swapsAmong(changes: readonly Change[]): Change[][] {
  const bySlip = groupBy(changes, ({ file, from, to }) => JSON.stringify([file, from, to]));
  return changes.flatMap((one) => {
    const isNext = ({ start }: Change): boolean => start > one.start && start - one.end <= FURTHEST_SWAP;
    const other = bySlip.get(JSON.stringify([one.file, one.to, one.from]))?.find(isNext);
    return other ? [[one, other]] : [];
  });
}
