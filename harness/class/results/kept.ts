/** Students who are in the last report but not in this download. Their marks stay, and decisions are applied again. */

import { GraderError, InputError } from "../../errors.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import type { Submission } from "../../intake/submission.ts";
import { listOf } from "../../text/lists.ts";
import { type Decision, find, type Rubric } from "../decisions/decision.ts";
import { describePolicy } from "../decisions/policy.ts";
import { situationOf } from "./decided.ts";
import type { GradeSettings } from "./settings.ts";

export const WHOLE_DOWNLOAD = "Grade a download that has their work, or drop their results with --drop-missing.";

/** Those who handed in nothing are left out: the roster lists them again. */
export const keptSubmissions = ({ submissions }: Report): Submission[] =>
  submissions
    .filter(({ absent, undecided }) => !absent && !undecided?.absent)
    .map(({ id, student, submittedAt, team, language, undecided }) => ({
      id,
      student,
      submittedAt,
      team,
      markedLate: undecided?.markedLate,
      extendedUntil: undecided?.extendedUntil,
      isUnreadable: language === null,
      kept: true,
      open: () => Promise.reject(new GraderError("The work is not in this download.")),
    }));

/** Throws if a change since the last report cannot be applied without the student's files. */
export function assertDecidable(
  kept: readonly SubmissionReport[],
  decisionsFor: (id: string) => readonly Decision[],
  before: Report,
  rubric: Rubric,
  { policy, hasNewTimes }: GradeSettings,
): void {
  const isSamePolicy = !hasNewTimes && before.lateness === (policy && describePolicy(policy));
  const needsFiles = (result: SubmissionReport): boolean => {
    const decisions = decisionsFor(result.id);
    // The files of a "files" row do not come from the download, so they can be run again.
    if (find(decisions, "files")) return false;
    // Another attempt may be the one that counts now.
    if (result.undecided?.attempt && !isSamePolicy) return true;
    const { circumstances } = situationOf(result, decisions, { rubric, policy });
    return circumstances.needsRun === true;
  };
  const ids = kept.filter(needsFiles).map(({ id }) => id);
  if (ids.length === 0) return;
  throw new InputError(
    `The decisions, the due date or the times have changed for ${listOf(ids, 10)}, and applying the change needs their files, ` +
      `which are not in this download. ${WHOLE_DOWNLOAD}`,
  );
}
