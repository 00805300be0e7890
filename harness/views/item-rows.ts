import type { Adjustment, HandMark } from "../grading/report/decided.ts";
import type { SubmissionReport } from "../grading/report/report.ts";

type Marks = Pick<SubmissionReport, "items" | "byHand" | "adjusted">;

export interface ItemRow extends HandMark {
  /** What the grader gave, where a person has changed it. */
  automatic?: number;
}

/** Each rubric item with its final mark. Extra credit that was not awarded is left out. */
export function itemRows({ items, byHand = [] }: Marks): ItemRow[] {
  const automatic = items.map((item): ItemRow => {
    const changed = byHand.find(({ id }) => id === item.id);
    return changed ? { ...changed, automatic: item.score } : { ...item, changes: [] };
  });
  const manual = byHand.filter(({ id }) => !items.some((item) => item.id === id));
  return [...automatic, ...manual.filter(({ extra, score }) => !extra || score !== null)];
}

export const isShort = ({ score, maxScore, extra }: ItemRow): boolean => !extra && score !== null && score < maxScore;

/** Adjustments to the total rather than to one item, such as a late penalty. */
export const furtherAdjustments = ({ adjusted }: Marks): Adjustment[] =>
  adjusted?.adjustments.filter(({ item }) => item === undefined) ?? [];

export const sumOf = (rows: readonly ItemRow[]): number => rows.reduce((sum, { score }) => sum + (score ?? 0), 0);

/** The lines that explain a mark which staff gave or changed. */
export const explain = ({ automatic, score, reason, changes }: ItemRow): string[] => [
  ...(automatic === undefined || automatic === score ? [] : [`Changed by staff from ${automatic}.`]),
  ...(reason ? [reason] : []),
  ...changes.map(({ points, reason }) => `${points > 0 ? "+" : ""}${points}  ${reason}`),
];
