/** The steps that one request may take, and how they are counted. */
export interface Budget {
  steps: number;
  /** It is meant to be tight, so passing it is no sign of an endless loop. */
  isForEfficiency?: boolean;
  /** A search by the library, such as `indexOf`, takes a step for each element. */
  chargesScans?: boolean;
  /** Slow code gets many times the steps, until a request spends those too. */
  isEnlarged?: boolean;
}

const ENLARGEMENT = 200;

export const firstSteps = ({ steps, isForEfficiency, isEnlarged }: Budget): number =>
  isEnlarged && !isForEfficiency ? steps * ENLARGEMENT : steps;

/** A unit test's steps, by how many tests have run away in the loop that it is in. The last serves for any more. */
export const testBudgets = (budget: Budget): number[] =>
  [1, 4, 16, 64].map((part) => Math.max(budget.steps, Math.ceil(firstSteps(budget) / part)));
