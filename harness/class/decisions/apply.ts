import type { Adjustment, HandMark } from "../../grading/report/decided.ts";
import { rawScoreOf, roundMark } from "../../grading/report/marking.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { count, listOf } from "../../text/lists.ts";
import { gainOver } from "../../views/near-misses.ts";
import { conflictsIn } from "./conflicts.ts";
import { type Decision, find, findAll, type Rubric } from "./decision.ts";
import { handMarks } from "./item-marks.ts";
import { isTimeMissing, type Lateness } from "./lateness.ts";
import { dailyRate, type Policy, penaltyFor } from "./policy.ts";
import { maxScoreOf } from "./ruling.ts";

export interface Circumstances {
  rubric: Rubric;
  decisions: readonly Decision[];
  policy: Policy | undefined;
  lateness: Lateness;
  /** The decisions ask for files that have not been run. */
  needsRun?: boolean;
}

const MARKED_LATE = "The platform marks this work as late.";
const IN_CONFLICT = "Staff's decisions on this work conflict.";
const NEEDS_RUN = 'Other files count now. They are graded by the next "gradehound grade".';
const NO_NEAR_MISS = "A near miss was accepted, but the last run found none.";

/** Applies decisions and lateness to the grader's result. The automatic marks in `items` are not changed. */
export function applyDecisions(found: SubmissionReport, given: Circumstances): SubmissionReport {
  const disputed = conflictsIn(given.decisions).flatMap(({ decisions }) => decisions);
  const circumstances = { ...given, decisions: given.decisions.filter((one) => !disputed.includes(one)) };
  const { rubric, decisions, lateness } = circumstances;
  const maxScore = maxScoreOf(rubric);
  const rawScore = rawScoreOf(found);
  const final = find(decisions, "final-mark");
  const byHand = final || found.items.length === 0 ? [] : handMarks(found, rubric, decisions);

  const adjustments = byHand.flatMap((mark) => adjustmentFor(mark, found));
  const total = (): number => roundMark(adjustments.reduce((sum, { points }) => sum + points, rawScore));
  const change = (title: string, points: number, reason: string): void => {
    adjustments.push({ kind: "changed-mark", title, points: roundMark(Math.max(points, -total())), reason });
  };
  if (final) change("Mark set by staff", final.mark - rawScore, final.reason);
  else if (found.items.length > 0) {
    const { nearMiss } = found;
    const accepted = find(decisions, "accept");
    if (accepted && nearMiss) {
      const gain = gainOver(rawScore, adjustments, nearMiss) - accepted.points;
      const lines = listOf(nearMiss.changes.map(({ file, line }) => `${file}:${line}`));
      change(`Marked as if ${lines} were right, less ${accepted.points}`, Math.max(0, gain), accepted.reason);
    }
    // Additions come first, so that the order of the rows cannot matter when a total is stopped at zero.
    const adjusts = findAll(decisions, "adjust").toSorted((a, b) => b.points - a.points);
    for (const { item, points, reason } of adjusts) if (!item) change("Adjusted by staff", points, reason);
    adjustments.push(...penalty(circumstances, maxScore, total()));
  }

  const troubles = [...(disputed.length > 0 ? [IN_CONFLICT] : []), ...(final ? [] : holds(found, circumstances))];
  const unmarked = byHand
    .filter(({ score, extra }) => score === null && !extra)
    .map(({ id, title }) => `"${title}" (${id}) is still to be marked by hand.`);
  const reasons = [...troubles, ...unmarked];
  const status = !reasons.length ? "graded" : found.status === "error" && !final ? "error" : "held";
  const comments = findAll(decisions, "comment").map(({ file, line, reason }) => ({ file, line, text: reason }));
  return {
    ...found,
    status,
    reasons,
    score: status === "graded" ? total() : null,
    maxScore,
    ...(status === "held" && troubles.length === 0 && { awaitsMarking: true }),
    ...(lateness.kind === "late" && { daysLate: lateness.days }),
    ...(adjustments.length > 0 && { adjusted: { rawScore, adjustments } }),
    ...(byHand.length > 0 && { byHand }),
    ...(comments.length > 0 && { comments }),
  };
}

function adjustmentFor({ id, title, score, reason, changes }: HandMark, { items }: SubmissionReport): Adjustment[] {
  if (score === null) return [];
  const automatic = items.find((item) => item.id === id);
  return [
    {
      kind: automatic ? "changed-mark" : "manual-item",
      item: id,
      title,
      points: roundMark(score - (automatic?.score ?? 0)),
      reason: [reason, ...changes.map((one) => one.reason)].filter(Boolean).join("; "),
    },
  ];
}

function penalty({ policy, lateness }: Circumstances, maxScore: number, earned: number): Adjustment[] {
  if (policy?.kind !== "daily" || lateness.kind !== "late") return [];
  return [
    {
      kind: "late-penalty",
      title: `${count(lateness.days, "day")} late`,
      points: roundMark(-Math.min(earned, penaltyFor(policy, lateness.days, maxScore))),
      reason: `${lateness.sentence} Late work loses ${dailyRate(policy)}.`,
    },
  ];
}

function holds(found: SubmissionReport, circumstances: Circumstances): string[] {
  const { decisions, needsRun } = circumstances;
  if (needsRun) return [NEEDS_RUN];
  // Releasing work that was never run would turn it into a silent zero.
  if (found.status === "error" || found.language === null) {
    return found.reasons.length ? found.reasons : ["There is nothing to grade."];
  }
  const hasLosses = found.items.some(({ score, maxScore }) => score < maxScore);
  return [
    ...(find(decisions, "release") ? [] : releasableHolds(found, circumstances)),
    ...(find(decisions, "accept") && !found.nearMiss && hasLosses ? [NO_NEAR_MISS] : []),
  ];
}

/** Reports store these sentences in `basis.holds` and later runs compare them, so their wording must not change. */
export function releasableHolds(found: SubmissionReport, { policy, lateness }: Circumstances): string[] {
  if (isTimeMissing(lateness, policy)) return [...found.reasons, "The late penalty needs the time of submission."];
  if (lateness.kind === "unread-extension") {
    const hold = `The roster gives an extension until "${lateness.text}", which cannot be read as a date.`;
    return [...found.reasons, hold];
  }
  if (policy?.kind !== "firm") return found.reasons;
  if (lateness.kind === "marked-late") return [...found.reasons, MARKED_LATE];
  return lateness.kind === "late" ? [...found.reasons, lateness.sentence] : found.reasons;
}
