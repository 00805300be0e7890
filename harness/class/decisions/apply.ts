import { type Adjustment, rawScoreOf, roundMark, type SubmissionReport } from "../../grading/report.ts";
import { type Decision, dayCount, find, type Rubric } from "./decision.ts";
import { type Lateness, lacksTime } from "./lateness.ts";
import { dailyRate, type Policy, penaltyFor } from "./policy.ts";

export interface Circumstances {
  rubric: Rubric;
  decisions: readonly Decision[];
  policy: Policy | undefined;
  lateness: Lateness;
}

export const maxScoreOf = ({ rubric, manual }: Rubric): number =>
  roundMark([...rubric, ...manual.filter((item) => !item.extra)].reduce((sum, { points }) => sum + points, 0));

/** Turns what the grader found into what the student gets. The automatic marks stay as they are, in `items`. */
export function applyDecisions(found: SubmissionReport, circumstances: Circumstances): SubmissionReport {
  const { rubric, decisions, lateness } = circumstances;
  const maxScore = maxScoreOf(rubric);
  const rawScore = rawScoreOf(found);
  const adjustments = itemMarks(found, circumstances);
  const total = (): number => roundMark(adjustments.reduce((sum, { points }) => sum + points, rawScore));

  const final = find(decisions, "final-mark");
  if (final) {
    const points = roundMark(final.mark - rawScore);
    adjustments.push({ kind: "changed-mark", title: "Mark set by staff", points, reason: final.reason });
  } else if (found.status !== "error") {
    adjustments.push(...penalty(circumstances, maxScore, total()));
  }

  const reasons = final ? [] : found.status === "error" ? found.reasons : holds(found, circumstances);
  const status = !reasons.length ? "graded" : found.status === "error" ? "error" : "held";
  return {
    ...found,
    status,
    reasons,
    score: status === "graded" ? total() : null,
    maxScore,
    ...(lateness.kind === "late" && { daysLate: lateness.days }),
    ...(adjustments.length > 0 && { adjusted: { rawScore, adjustments } }),
  };
}

function itemMarks(found: SubmissionReport, { rubric, decisions }: Circumstances): Adjustment[] {
  return decisions.flatMap((decision): Adjustment[] => {
    if (decision.kind !== "item-mark") return [];
    const { item, mark, reason } = decision;
    const manual = rubric.manual.find(({ id }) => id === item);
    if (manual) return [{ kind: "manual-item", title: manual.title, points: mark, reason }];
    const automatic = found.items.find(({ id }) => id === item);
    const title = automatic?.title ?? item;
    return [{ kind: "changed-mark", title, points: roundMark(mark - (automatic?.score ?? 0)), reason }];
  });
}

function penalty({ policy, lateness }: Circumstances, maxScore: number, earned: number): Adjustment[] {
  if (policy?.kind !== "daily" || lateness.kind !== "late") return [];
  return [
    {
      kind: "late-penalty",
      title: `${dayCount(lateness.days)} late`,
      points: roundMark(-Math.min(earned, penaltyFor(policy, lateness.days, maxScore))),
      reason: `${lateness.sentence} Late work loses ${dailyRate(policy)}.`,
    },
  ];
}

function holds(found: SubmissionReport, circumstances: Circumstances): string[] {
  const { rubric, decisions } = circumstances;
  // Releasing work that was never run would turn it into a silent zero.
  if (found.language === null) return found.reasons.length ? found.reasons : ["There is nothing to grade."];
  const unmarked = rubric.manual
    .filter(({ id, extra }) => !extra && !decisions.some((row) => row.kind === "item-mark" && row.item === id))
    .map(({ id, title }) => `"${title}" (${id}) is still to be marked by hand.`);
  return find(decisions, "release") ? unmarked : [...releasableHolds(found, circumstances), ...unmarked];
}

export function releasableHolds(found: SubmissionReport, { policy, lateness }: Circumstances): string[] {
  if (lacksTime(lateness, policy)) return [...found.reasons, "The late penalty needs the time of submission."];
  if (policy?.kind !== "firm") return found.reasons;
  if (lateness.kind === "marked-late") return [...found.reasons, "The platform marks this work as late."];
  return lateness.kind === "late" ? [...found.reasons, lateness.sentence] : found.reasons;
}
