import type { Adjustment, HandMark } from "../grading/report/decided.ts";
import type { SubmissionReport } from "../grading/report/report.ts";

type Marks = Pick<SubmissionReport, "items" | "byHand" | "adjusted">;

export interface ItemRow extends HandMark {
  /** What the grader gave, where a person has changed it. */
  automatic?: number;
}

/** Each item at the mark that counts. Extra credit that nobody gave is left out. */
export function itemRows({ items, byHand = [] }: Marks): ItemRow[] {
  const automatic = items.map((item): ItemRow => {
    const changed = byHand.find(({ id }) => id === item.id);
    return changed ? { ...changed, automatic: item.score } : { ...item, changes: [] };
  });
  const manual = byHand.filter(({ id }) => !items.some((item) => item.id === id));
  return [...automatic, ...manual.filter(({ extra, score }) => !extra || score !== null)];
}

export const isShort = ({ score, maxScore, extra }: ItemRow): boolean => !extra && score !== null && score < maxScore;

/** What is added to the sum of those rows. */
export const furtherAdjustments = ({ adjusted }: Marks): Adjustment[] =>
  adjusted?.adjustments.filter(({ item }) => item === undefined) ?? [];

export const sumOf = (rows: readonly ItemRow[]): number => rows.reduce((sum, { score }) => sum + (score ?? 0), 0);

/** Why an item has the mark that a person gave it, a line each. */
export const explain = ({ automatic, score, reason, changes }: ItemRow): string[] => [
  ...(automatic === undefined || automatic === score ? [] : [`Changed by staff from ${automatic}.`]),
  ...(reason ? [reason] : []),
  ...changes.map(({ points, reason }) => `${points > 0 ? "+" : ""}${points}  ${reason}`),
];
