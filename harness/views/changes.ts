import type { Adjustment } from "../grading/report/decided.ts";
import { rawScoreOf } from "../grading/report/marking.ts";
import type { SubmissionReport } from "../grading/report/report.ts";

export interface Change {
  id: string;
  /** A mark, a status, or "not listed". */
  from: string;
  to: string;
  causes: string[];
}

const outcome = (submission: SubmissionReport | undefined): string =>
  submission ? String(submission.score ?? submission.status) : "not listed";

/** Whose marks moved between two reports, and why. */
export function listChanges(before: readonly SubmissionReport[], after: readonly SubmissionReport[]): Change[] {
  const earlier = new Map(before.map((submission) => [submission.id, submission]));
  const later = new Map(after.map((submission) => [submission.id, submission]));
  return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((id) => {
    const [then, now] = [earlier.get(id), later.get(id)];
    const change = { id, from: outcome(then), to: outcome(now) };
    if (!then || !now) return [{ ...change, causes: [now ? "new in the class" : "no longer in the class"] }];
    const unmoved = change.from === change.to && rawScoreOf(then) === rawScoreOf(now) && then.maxScore === now.maxScore;
    return unmoved ? [] : [{ ...change, causes: causesOf(then, now) }];
  });
}

function causesOf(then: SubmissionReport, now: SubmissionReport): string[] {
  const summaries = ({ decisions = [] }: SubmissionReport): string[] => decisions.map(({ summary }) => summary);
  const [penaltyThen, penaltyNow] = [penaltyOf(then), penaltyOf(now)];
  const lifted = then.reasons.filter((reason) => !now.reasons.includes(reason));
  return [
    ...(now.decisions ?? [])
      .filter(({ summary }) => !summaries(then).includes(summary))
      .map(({ row, summary, reason }) => `${summary} (${row}: ${reason})`),
    ...summaries(then)
      .filter((summary) => !summaries(now).includes(summary))
      .map((summary) => `no longer decided: ${summary}`),
    ...automaticCauses(then, now),
    ...(then.maxScore === now.maxScore ? [] : [`the maximum went from ${then.maxScore} to ${now.maxScore}`]),
    ...(penaltyThen?.points === penaltyNow?.points
      ? []
      : [
          `late penalty ${-(penaltyThen?.points ?? 0)} -> ${-(penaltyNow?.points ?? 0)} (${penaltyNow?.title ?? "none"})`,
        ]),
    ...now.reasons.filter((reason) => !then.reasons.includes(reason)).map((reason) => `${now.status}: ${reason}`),
    ...lifted.map((reason) => `was ${then.status === "error" ? "an error" : "held"}: ${reason}`),
  ];
}

const penaltyOf = ({ adjusted }: SubmissionReport): Adjustment | undefined =>
  adjusted?.adjustments.find(({ kind }) => kind === "late-penalty");

function automaticCauses(then: SubmissionReport, now: SubmissionReport): string[] {
  if (then.status === "error" || now.status === "error") return [];
  const scoreOf = ({ items }: SubmissionReport, id: string): number | string =>
    items.find((item) => item.id === id)?.score ?? "none";
  const ids = then.language && now.language ? new Set([...now.items, ...then.items].map(({ id }) => id)) : [];
  const moved = [...ids]
    .filter((id) => scoreOf(then, id) !== scoreOf(now, id))
    .map((id) => `${id} ${scoreOf(then, id)} -> ${scoreOf(now, id)}`)
    .join(", ");
  if (then.workDigest !== now.workDigest) return [moved ? `the work changed: ${moved}` : "the work changed"];
  return moved ? [`same work, but the cases, the rubric or the grader changed: ${moved}`] : [];
}
