import type { HandMark } from "../../grading/report/decided.ts";
import { roundMark } from "../../grading/report/marking.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { type Decision, findAll, type Rubric } from "./decision.ts";

/** Every item that a person marks, and each automatic one that a person has changed. */
export function handMarks({ items }: SubmissionReport, { manual }: Rubric, decisions: readonly Decision[]): HandMark[] {
  const markOf = (item: Omit<HandMark, "score" | "changes">, start: number): HandMark => {
    const isOwn = (decision: { item?: string }): boolean => decision.item === item.id;
    const given = findAll(decisions, "item-mark").find(isOwn);
    const changes = [
      ...findAll(decisions, "deduct")
        .filter(isOwn)
        .map(({ points = 0, reason }) => ({ points: roundMark(-points), reason })),
      ...findAll(decisions, "adjust")
        .filter(isOwn)
        .map(({ points, reason }) => ({ points, reason })),
    ];
    const sum = changes.reduce((total, { points }) => total + points, given?.mark ?? start);
    const score = given || changes.length > 0 ? roundMark(Math.max(0, Math.min(item.maxScore, sum))) : null;
    return { ...item, score, ...(given?.reason && { reason: given.reason }), changes };
  };
  return [
    ...items.map(({ score, ...item }) => markOf(item, score)).filter(({ score }) => score !== null),
    ...manual.map(({ points, ...item }) => markOf({ ...item, maxScore: points }, points)),
  ];
}
