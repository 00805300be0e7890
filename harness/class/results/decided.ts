/** A student's result as a pure function of what the grader stored and what staff decided. */
import { omit } from "es-toolkit";
import type { Report, SubmissionReport, Version } from "../../grading/report/report.ts";
import { applyDecisions, type Circumstances } from "../decisions/apply.ts";
import { timingIn } from "../decisions/attempt.ts";
import { type Decision, find, type Rubric, summarize } from "../decisions/decision.ts";
import { latenessOf } from "../decisions/lateness.ts";
import type { Policy } from "../decisions/policy.ts";
import { reviewDecisions } from "../decisions/review.ts";

export interface Terms {
  rubric: Rubric;
  policy: Policy | undefined;
  /** The students whose chosen files have changed on disk since they were run. */
  changedFiles?: ReadonlySet<string>;
}

/** Takes the automatic items from the report, since the assignment may have changed after grading. */
export function rubricOf({ submissions }: Report, assignment: Rubric): Rubric {
  const items = submissions.find((one) => one.items.length > 0)?.items;
  const rubric = items?.map(({ id, title, maxScore }) => ({ id, title, points: maxScore })) ?? assignment.rubric;
  return { rubric, manual: assignment.manual };
}

const DECIDED = ["adjusted", "awaitsMarking", "byHand", "comments", "daysLate", "decisions", "flags"] as const;

/** What the grader found, in the version that counts by default. */
export function asGraded(stored: SubmissionReport): SubmissionReport {
  const [first] = stored.versions ?? [];
  if (first) return resultOf(first, stored);
  const { status, reasons } = stored.undecided ?? stored;
  return { ...omit(stored, [...DECIDED, "undecided"]), status, reasons };
}

/** Uses the student's current details, which may have changed since the version was graded. */
function resultOf({ result }: Version, { student, team, submittedAt, undecided }: SubmissionReport): SubmissionReport {
  return { ...result, student, team, submittedAt: undecided?.attempt ? result.submittedAt : submittedAt };
}

/** The version of the work that the decisions choose, and everything that affects its mark. */
export function situationOf(
  stored: SubmissionReport,
  decisions: readonly Decision[],
  { rubric, policy, changedFiles }: Terms,
): { found: SubmissionReport; circumstances: Circumstances; offered: Version[] } {
  const { id, undecided, versions = [] } = stored;
  const latenessIn = (result: SubmissionReport): Circumstances["lateness"] =>
    latenessOf(
      { ...result, markedLate: undecided?.markedLate, extendedUntil: undecided?.extendedUntil },
      decisions,
      policy,
    );

  const attempt = undecided?.attempt;
  const hasNewTiming = attempt && policy?.kind === "firm" && attempt.timing !== timingIn(decisions.map(summarize));
  const latest = attempt?.isEarlier ? versions.find(({ isLatest }) => isLatest)?.result : asGraded(stored);
  const latestCounts = Boolean(
    hasNewTiming && latest && (latenessIn(latest).kind !== "late" || find(decisions, "submitted")),
  );
  const offered = versions.filter(({ isLatest = false }) => isLatest === (latestCounts && attempt?.isEarlier === true));
  const version = offered.find(({ files }) => files === find(decisions, "version")?.files) ?? offered[0];
  const found = version ? resultOf(version, stored) : asGraded(stored);

  const hasOtherFiles = find(decisions, "files")?.path !== undecided?.files || changedFiles?.has(id);
  const needsRun = Boolean(hasOtherFiles || (hasNewTiming && !latestCounts));
  return { found, offered, circumstances: { rubric, decisions, policy, lateness: latenessIn(found), needsRun } };
}

/** `before` is the student's result in the last report, which is what staff saw. */
export function decide(
  stored: SubmissionReport,
  decisions: readonly Decision[],
  terms: Terms,
  before: SubmissionReport | undefined,
): SubmissionReport {
  const { found, circumstances, offered } = situationOf(stored, decisions, terms);
  const review = reviewDecisions(found, before, circumstances);
  const { undecided, versions } = stored;
  const flags = [...(undecided?.flags ?? []), ...(review.flags ?? []), ...unknownVersion(decisions, offered)];
  return {
    ...applyDecisions(found, circumstances),
    ...review,
    ...(flags.length > 0 && { flags }),
    undecided,
    ...(versions && { versions }),
  };
}

function unknownVersion(decisions: readonly Decision[], offered: readonly Version[]): string[] {
  const chosen = find(decisions, "version");
  if (!chosen || offered.some(({ files }) => files === chosen.files)) return [];
  const names = offered.flatMap(({ files }) => (files ? `"${files}"` : []));
  const cause = names.length > 0 ? `the versions are ${names.join(", ")}` : "the work has no differing versions";
  return [`${chosen.row} (${summarize(chosen)}) has no effect, as ${cause}.`];
}
