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

/** Some right answer has become wrong. */
export const breaks = (before: readonly Finding[], after: readonly Finding[]): boolean =>
  before.some(({ kind }, i) => kind === "right" && after[i]?.kind === "wrong");

/** Those that cost marks. */
export const chargedAmong = (wrongs: readonly Wrong[]): Wrong[] => wrongs.filter(({ groups }) => groups.length > 0);
