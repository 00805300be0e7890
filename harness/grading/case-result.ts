import type { Finding, Visibility } from "../assignment/plugin/types.ts";

/** The findings of one case. */
export interface CaseResult {
  name: string;
  part: string;
  visibility: Visibility;
  findings: readonly Finding[];
}

export type Wrong = Extract<Finding, { kind: "wrong" }>;

export const smaller = (a: Wrong | undefined, b: Wrong): Wrong => (a && a.size <= b.size ? a : b);
