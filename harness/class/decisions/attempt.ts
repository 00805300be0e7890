import { existsSync } from "node:fs";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { readSubmission } from "../../intake/single.ts";
import type { Submission } from "../../intake/submission.ts";
import { type Decision, find } from "./decision.ts";
import { chosenPath } from "./folder.ts";
import { latenessOf } from "./lateness.ts";
import type { Policy } from "./policy.ts";

/** Under a firm due date, a late attempt does not spoil an earlier one that was on time. */
export function attemptThatCounts(
  latest: Submission,
  decisions: readonly Decision[],
  policy: Policy | undefined,
): Submission {
  const lateness = latenessOf(latest, decisions, policy);
  if (policy?.kind !== "firm" || lateness.kind !== "late") return latest;
  // A time given by hand is the latest attempt's alone, and staff who give one mean that attempt.
  if (find(decisions, "submitted")) return latest;
  for (let attempt = latest.previous; attempt; attempt = attempt.previous) {
    if (latenessOf(attempt, decisions, policy).kind !== "on-time") continue;
    const note = `The last attempt that was on time was graded, and not the latest. ${lateness.sentence}`;
    return { ...noted(attempt, note), id: latest.id, student: latest.student };
  }
  return latest;
}

/** Other files stand in for the work, and the time of submission stays the student's own. */
export function withChosenFiles(
  submission: Submission,
  decisions: readonly Decision[],
  folder: string,
  assignment: Assignment,
): Submission {
  const files = find(decisions, "files");
  if (!files) return submission;
  const path = chosenPath(folder, files.path);
  if (!existsSync(path)) throw new InputError(`${files.row}: there is no folder or archive at ${path}.`);
  const { open } = noted(readSubmission(path, assignment), "Staff chose the files that were graded.");
  return { ...submission, absent: false, open };
}

/** Which attempt counts depends on these alone, while the policy stays the same. */
export const timingIn = (summaries: readonly string[]): string =>
  summaries
    .filter((summary) => /^(extension|handed in) /.test(summary))
    .sort()
    .join();

export const noted = (submission: Submission, note: string): Submission => ({
  ...submission,
  async open(leftOut) {
    const found = await submission.open(leftOut);
    return { ...found, notes: [note, ...found.notes] };
  },
});
