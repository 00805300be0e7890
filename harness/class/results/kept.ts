/** The students of the last report whom a download lacks. Their marks stay, and decisions are applied to them afresh. */

import { GraderError, InputError } from "../../errors.ts";
import type { Report, SubmissionReport } from "../../grading/report.ts";
import type { Submission } from "../../intake/submission.ts";
import { listOf } from "../../text/lists.ts";
import { type Decision, find, summarize } from "../decisions/decision.ts";
import { describePolicy } from "../decisions/policy.ts";
import { areRecorded } from "../decisions/review.ts";
import type { GradeSettings } from "./settings.ts";

export const WHOLE_DOWNLOAD = "Grade a download that has their work, or drop their results with --drop-missing.";

/** Those who handed in nothing are left out: the roster lists them again. */
export const keptSubmissions = ({ submissions }: Report): Submission[] =>
  submissions
    .filter(({ absent, undecided }) => !absent && !undecided?.absent)
    .map(({ id, student, submittedAt, team, undecided }) => ({
      id,
      student,
      submittedAt,
      team,
      markedLate: undecided?.markedLate,
      kept: true,
      open: () => Promise.reject(new GraderError("The work is not in this download.")),
    }));

/** What the grader found, with what the roster now says of the student. */
export function undecidedReport(kept: SubmissionReport, { student, submittedAt, team }: Submission): SubmissionReport {
  const { adjusted, daysLate, decisions, flags, undecided, ...found } = kept;
  const { status, reasons } = undecided ?? kept;
  return { ...found, student, submittedAt, team, status, reasons };
}

/** Stops where what changed since the last report cannot be applied without the student's files. */
export function assertDecidable(
  kept: readonly SubmissionReport[],
  decisionsFor: (id: string) => readonly Decision[],
  before: Report,
  { policy, hasNewTimes }: GradeSettings,
): void {
  const isSamePolicy = !hasNewTimes && before.lateness === (policy && describePolicy(policy));
  const needsFiles = (result: SubmissionReport): boolean => {
    const decisions = decisionsFor(result.id);
    if (!result.undecided) return !isSamePolicy || !areRecorded(decisions, result);
    if (!find(decisions, "files") && recorded(result, /^files /).length > 0) return true;
    // Another attempt may be the one that counts now.
    const timing = decisions.map(summarize).filter((summary) => TIMING.test(summary));
    const isSameTiming = isSamePolicy && timing.sort().join() === recorded(result, TIMING).join();
    return result.undecided.hasOtherAttempts === true && !isSameTiming;
  };
  const ids = kept.filter(needsFiles).map(({ id }) => id);
  if (ids.length === 0) return;
  throw new InputError(
    `The decisions, the due date or the times have changed for ${listOf(ids, 10)}, and applying that takes their files, ` +
      `which this download lacks. ${WHOLE_DOWNLOAD}`,
  );
}

const TIMING = /^(extension|handed in) /;

const recorded = ({ decisions = [] }: SubmissionReport, kind: RegExp): string[] =>
  decisions.flatMap(({ summary }) => (kind.test(summary) ? summary : [])).sort();
