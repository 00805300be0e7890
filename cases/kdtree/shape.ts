import type { Asked } from "./answers.ts";
import type { Reported } from "./requests.ts";

/** The searches of trees whose keys, going by entries(), may lie in the wrong places. */
export function searchesOfDoubtfulTrees(cases: readonly (readonly Asked[])[]): Set<Asked> {
  const misplacesKeys = cases.flat().some((asked) => asked.question.traits.length === 0 && isMisshapen(asked));
  // An only child is listed the same on either side, so a correct listing does not prove such a tree correct.
  const isDoubtful = (asked: Asked): boolean =>
    asked.question.call.kind === "entries" &&
    (isMisshapen(asked) || (misplacesKeys && hasOnlyChild(asked.question.expected)));
  return new Set(
    cases.flatMap((ofCase) => {
      const trees = new Set(ofCase.filter(isDoubtful).map(({ question }) => question.call.tree));
      return ofCase.filter(({ question: { call } }) => call.kind === "range" && trees.has(call.tree));
    }),
  );
}

const depthsOf = (entries: readonly Reported[]): number[] => entries.map((entry) => Number(entry.depth));

/** Whether entries() describes a tree of the right size, but not the right tree. */
function isMisshapen({ question: { call, expected }, answer }: Asked): boolean {
  if (call.kind !== "entries" || answer.kind !== "entries" || answer.entries.length !== expected.length) return false;
  const depths = depthsOf(answer.entries);
  const isTree = depths.every((depth, i) => (i === 0 ? depth === 0 : depth > 0 && depth <= (depths[i - 1] ?? 0) + 1));
  return isTree && answer.entries.some(({ key, depth }, i) => key !== expected[i]?.key || depth !== expected[i]?.depth);
}

/** If every parent has two children, then nodes = 2 * parents + 1. */
function hasOnlyChild(listing: readonly Reported[]): boolean {
  const depths = depthsOf(listing);
  const parents = depths.filter((depth, i) => depths[i + 1] === depth + 1).length;
  return depths.length < 2 * parents + 1;
}
