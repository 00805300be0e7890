import type { Adjustment } from "../grading/report/decided.ts";
import { type NearMiss, rawScoreOf, roundMark } from "../grading/report/marking.ts";
import type { SubmissionReport } from "../grading/report/report.ts";

export function describeChange({ file, line, from, to, movedTo }: NearMiss["changes"][number]): string {
  const change = movedTo ? `move "${from}" ${movedTo}` : to ? `"${from}" to "${to}"` : `delete "${from}"`;
  return `${file}:${line}: ${change}`;
}

export const FEW_CHECKS = "Few checks confirm this, so the changed code may still be wrong.";

export const describeNearMiss = ({ changes, score, restsOnFewChecks }: NearMiss): string =>
  `it would earn ${score} with ${changes.map(describeChange).join(", and ")}.${restsOnFewChecks ? ` ${FEW_CHECKS}` : ""}`;

type Decided = Pick<SubmissionReport, "nearMiss" | "items" | "adjusted" | "decisions">;

/** How the summaries of these decisions begin. Reports store the summaries, so the text must not change. */
export const SUMMARY_START = { accept: "near miss accepted", finalMark: "final mark" };

const hasRow = ({ decisions = [] }: Decided, start: string): boolean =>
  decisions.some(({ summary }) => summary.startsWith(start));

export const isAccepted = (work: Decided): boolean => hasRow(work, SUMMARY_START.accept);

/** What the fix would gain, less any points that staff already gave back on single items. */
export function gainOver(rawScore: number, adjustments: readonly Adjustment[], { score }: NearMiss): number {
  const regained = adjustments.filter(({ kind, item, points }) => kind === "changed-mark" && item && points > 0);
  return roundMark(regained.reduce((rest, { points }) => rest - points, score - rawScore));
}

/** What accepting the near miss adds, before the deduction. */
export const gainOf = (work: Decided, nearMiss: NearMiss): number =>
  hasRow(work, SUMMARY_START.finalMark)
    ? 0
    : Math.max(0, gainOver(rawScoreOf(work), work.adjusted?.adjustments ?? [], nearMiss));

/** A label for a near miss that needs no decision. */
export function settledAs(work: Decided, nearMiss: NearMiss): string | undefined {
  if (gainOf(work, nearMiss) === 0) return "Nothing to gain";
  return isAccepted(work) ? "Accepted" : undefined;
}

/** Those with the most to gain come first. */
export function nearMissesIn<T extends Decided>(all: readonly T[]): (T & { nearMiss: NearMiss })[] {
  const near = all.flatMap((one) => (one.nearMiss ? { ...one, nearMiss: one.nearMiss } : []));
  const openGain = (one: (typeof near)[number]): number => (isAccepted(one) ? 0 : gainOf(one, one.nearMiss));
  return near.sort((a, b) => openGain(b) - openGain(a));
}
