/** The steps that one request may take, and how they are counted. */
export interface Budget {
  steps: number;
  /** The multiple of the reference's count, where `leastSteps` may have raised `steps` above it. */
  multiple?: number;
  /** The budget is deliberately tight, so exceeding it does not suggest an endless loop. */
  isForEfficiency?: boolean;
  /** A search by the library, such as `indexOf`, takes a step for each element. */
  chargesScans?: boolean;
  /** Allows slow code this many times the steps, until one request uses up those too. */
  enlargement?: number;
}

export const firstSteps = ({ steps, isForEfficiency, enlargement = 1 }: Budget): number =>
  isForEfficiency ? steps : steps * enlargement;

/** A unit test's budgets, indexed by how many earlier tests got stuck in the same loop. The last one repeats. */
export const testBudgets = (budget: Budget): number[] =>
  [1, 4, 16, 64].map((part) => Math.max(budget.steps, Math.ceil(firstSteps(budget) / part)));
