import type { Assignment } from "../../assignment/assignment.ts";
import type { Budget } from "../../assignment/budget.ts";
import type { GeneratedCase } from "../../assignment/generated/cases.ts";
import { runGenerated } from "../../assignment/generated/judge.ts";
import type { SuiteJudge } from "../../assignment/judge.ts";
import type { Case, Finding, Session } from "../../assignment/plugin/types.ts";

/** A case, or some generated ones, ready to be run and judged by itself. */
export interface Check {
  part: string;
  /** "calls" go to the work's functions, past the unit tests. */
  kind: Assignment["kind"] | "calls";
  budget: Budget;
  run(student: Session): Promise<Finding[]>;
  /** A smaller check that asks little more than this one question. */
  alone?(question: number): Check | undefined;
}

export function checkOf(
  one: Case<unknown>,
  budget: Budget,
  judge: SuiteJudge,
  { kind }: Pick<Assignment, "kind">,
): Check {
  const { part } = one;
  return {
    part,
    kind,
    budget,
    run: async (student) => judge.judge([await one.run(student)])[0] ?? [],
    alone(question) {
      const smaller = one.alone?.(question);
      return smaller && checkOf(smaller, budget, judge, { kind });
    },
  };
}

/** It has a question for each case. */
export const generatedCheck = (cases: readonly GeneratedCase[], budget: Budget, assignment: Assignment): Check => ({
  part: cases[0]?.part ?? "",
  kind: assignment.tests ? "calls" : "program",
  budget,
  run: (student) => runGenerated(cases, student, assignment),
  alone: (question) =>
    cases.length > 1 ? generatedCheck(cases.slice(question, question + 1), budget, assignment) : undefined,
});
