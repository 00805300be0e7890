import type { Item } from "../assignment/assignment.ts";
import type { Visibility } from "../assignment/plugin/types.ts";
import type { CaseResult, Wrong } from "./case-result.ts";

/** One group's answers. */
export type Tally = Record<Visibility, { right: number; wrongs: Wrong[] }>;

export type Findings = Pick<CaseResult, "visibility" | "findings">;

export const emptyTally = (): Tally => ({ public: { right: 0, wrongs: [] }, hidden: { right: 0, wrongs: [] } });

/** By the group's id. */
export function tally(rubric: readonly Item[], results: readonly Findings[]): Map<string, Tally> {
  const tallies = new Map(rubric.flatMap((item) => item.groups.map((group) => [group.id, emptyTally()])));
  for (const { visibility, findings } of results) {
    for (const finding of findings) {
      if (finding.kind === "void") continue;
      for (const group of finding.groups) {
        // An instructor may have taken a group out of the rubric.
        const counts = tallies.get(group)?.[visibility];
        if (!counts) continue;
        if (finding.kind === "right") counts.right++;
        else counts.wrongs.push(finding);
      }
    }
  }
  return tallies;
}
