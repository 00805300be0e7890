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
  /** By its id, what `steps` would be for a unit test if its file had no heavier one. */
  lightTests?: Readonly<Record<string, number>>;
}

export const firstSteps = ({ steps, isForEfficiency, enlargement = 1 }: Budget): number =>
  isForEfficiency ? steps : steps * enlargement;

export const stepsOfTest = ({ steps, lightTests = {} }: Budget, id = ""): number =>
  Object.hasOwn(lightTests, id) ? Math.min(steps, lightTests[id] ?? steps) : steps;

/**
 * A unit test's budgets, indexed by how many earlier tests got stuck in the same loop. The last one repeats. A light
 * test starts with its file's, since work may do its heavy part in another test than the reference does.
 */
export function testBudgets(budget: Budget, id?: string): number[] {
  const own = { ...budget, steps: stepsOfTest(budget, id) };
  const shrinking = [1, 4, 16, 64].map((part) => Math.max(own.steps, Math.ceil(firstSteps(own) / part)));
  return own.steps < budget.steps ? [firstSteps(budget), ...shrinking] : shrinking;
}
