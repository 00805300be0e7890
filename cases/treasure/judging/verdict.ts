import { type Evidence, type Fault, someOf } from "gradehound";

/** The rules that any case can test. Each is a group of the rubric. */
export type Rule =
  | "tree-items"
  | "tree-order"
  | "treasure-found"
  | "hazard-found"
  | "box"
  | "listed-once"
  | "treasure-once"
  | "hazard-again"
  | "running-value"
  | "positions"
  | "finishes"
  | "tree-lines"
  | "position-lines"
  | "item-lines"
  | "value-lines"
  | "other-lines"
  | "indents"
  | "white-space";

export interface Wrong {
  kind: "wrong";
  rule: Rule;
  answer: string;
  /** Breaking one of these rules would explain this answer too. */
  followsFrom: readonly Rule[];
  explain(): Evidence;
}

/** The result of one question, before it is assigned to a rubric group. */
export type Verdict = { kind: "right"; rule: Rule } | Wrong | { kind: "void" };

export const VOID = { kind: "void" } as const;

export const right = (rule: Rule): Verdict => ({ kind: "right", rule });

export function wrong(rule: Rule, answer: string, explain: () => Evidence, followsFrom: readonly Rule[] = []): Wrong {
  return { kind: "wrong", rule, answer, followsFrom, explain };
}

export const isWrong = (verdict: Verdict): verdict is Wrong => verdict.kind === "wrong";

/** A program that catches an exception and exits has the same mistake as one that lets it go. */
export function answerFor({ kind }: Fault): string {
  if (kind === "exit") return "crash";
  return kind === "timeout" || kind === "memory" || kind === "output" ? "endless" : kind;
}

/** Enough of a list to distinguish one mistake from another. */
export function briefly(parts: readonly string[]): string {
  return someOf(parts, 6, " ");
}
