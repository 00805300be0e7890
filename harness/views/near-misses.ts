import { type NearMiss, rawScoreOf, type SubmissionReport } from "../grading/report.ts";

export const describeChange = ({ file, line, from, to }: NearMiss["changes"][number]): string =>
  `${file}:${line}: ${to ? `"${from}" to "${to}"` : `delete "${from}"`}`;

export const describeNearMiss = ({ changes, score }: NearMiss): string =>
  `it would earn ${score} with ${changes.map(describeChange).join(", and ")}.`;

/** Those with the most to gain come first. */
export function nearMissesIn<T extends Pick<SubmissionReport, "nearMiss" | "items">>(
  all: readonly T[],
): (T & { nearMiss: NearMiss })[] {
  const near = all.flatMap((one) => (one.nearMiss ? { ...one, nearMiss: one.nearMiss } : []));
  const gainOf = (one: (typeof near)[number]): number => one.nearMiss.score - rawScoreOf(one);
  return near.sort((a, b) => gainOf(b) - gainOf(a));
}
