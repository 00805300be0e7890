import { clamp, round } from "es-toolkit";
import { type Group, groupsIn, hasCases, type Manifest, type Scoring } from "../assignment/assignment.ts";
import { failuresIn } from "./failures.ts";
import { type Failure, type ItemScore, roundMark } from "./report/marking.ts";
import { emptyTally, type Findings, type Tally, tally } from "./tally.ts";

export const total = (points: readonly number[]): number => roundMark(points.reduce((sum, one) => sum + one, 0));

export const pointsOf = ({ rubric }: Pick<Manifest, "rubric">): number => total(rubric.map((item) => item.points));

/** The share of a group that its answers earn. */
const EARNINGS: Record<Scoring, (tally: Tally) => number> = {
  // A rare slip costs half of the group, and what luck or a table of the public answers gets right pays nothing.
  "less-half": (tally) => (shareRight(tally) === 1 ? 1 : Math.max(0, shareRight(tally) - 0.5)),
  proportional({ public: open, hidden }) {
    const right = open.right + hidden.right;
    return right && right / (right + open.wrongs.length + hidden.wrongs.length);
  },
  "all-or-nothing": (tally) => Number(shareRight(tally) === 1),
};

/** Guessing, or a table of the public answers, gets no more than this share of the hidden ones right. */
const LUCK = 0.2;
/** Marks that build on a group grow from nothing to all over this much of its share. */
const GROWTH = 0.4;

export function score(
  { rubric, scoring = "less-half" }: Pick<Manifest, "rubric" | "scoring">,
  results: readonly Findings[],
  isAttempt = (): boolean => true,
): { items: ItemScore[]; failures: Failure[] } {
  const tallies = tally(rubric, results);
  const tallyOf = (id: string): Tally => tallies.get(id) ?? emptyTally();
  // Whatever its code looks like, work that earns marks by its answers is an attempt.
  const answered = groupsIn(rubric).filter((group) => !group.needsAttempt && hasCases(group));
  const earned = (group: Group): number => {
    // Code that does nothing avoids everything.
    const { id, rule, needs, needsAttempt = rule !== undefined, buildsOn, paysFrom = LUCK } = group;
    if (needsAttempt && !answered.some((other) => earned(other) > 0) && !isAttempt()) return 0;
    if (needs && !needs.some((need) => isMostlyRight(tallyOf(need)))) return 0;
    const grown = buildsOn ? Math.max(...buildsOn.map((base) => grownOn(tallyOf(base), paysFrom))) : 1;
    return grown * EARNINGS[group.scoring ?? scoring](tallyOf(id));
  };

  const items = rubric.map(({ id, title, points, groups }): ItemScore => {
    const weighed = (value: (group: Group) => number): number =>
      groups.reduce((sum, group) => sum + (group.weight ?? 1) * value(group), 0);
    const share = weighed(earned) / weighed(() => 1);
    const marks = share === 1 ? points : Math.max(0, Math.min(roundMark(points * share), roundMark(points - 0.01)));
    return { id, title, score: marks, maxScore: points };
  });

  const failsInPublic = [...tallies.values()].some((one) => one.public.wrongs.length > 0);
  const failures = rubric.flatMap((item) =>
    item.groups
      .filter((group) => item.points > 0 && earned(group) < 1)
      .flatMap((group) => failuresIn(item, group, tallyOf(group.id), failsInPublic)),
  );
  return { items, failures };
}

const sharesOf = (tally: Tally): number[] =>
  Object.values(tally)
    .filter(({ right, wrongs }) => right + wrongs.length > 0)
    .map(({ right, wrongs }) => right / (right + wrongs.length));

/** Public and hidden questions weigh the same, however many there are of each. */
function shareRight(tally: Tally): number {
  const shares = sharesOf(tally);
  return shares.length === 0 ? 0 : shares.reduce((sum, share) => sum + share) / shares.length;
}

/** A table of the public answers is not enough, even with some luck on the hidden ones. */
const isMostlyRight = (tally: Tally): boolean =>
  shareRight(tally) > 0.5 && sharesOf(tally).every((share) => share > 0.25);

/** It goes by the worse of the public and the hidden answers. */
function grownOn(tally: Tally, from: number): number {
  const shares = sharesOf(tally);
  const share = shares.length === 0 ? 0 : Math.min(...shares);
  return clamp(round((share - from) / GROWTH, 9), 0, 1);
}
