import { DateTime } from "luxon";
import { InputError } from "../../errors.ts";
import type { Submission } from "../../intake/submission.ts";
import { count, someOf } from "../../text/lists.ts";
import { inZone, showTime } from "../../text/time.ts";
import { type Decision, find } from "./decision.ts";
import { type Policy, showDue } from "./policy.ts";

export type Lateness =
  | { kind: "on-time" }
  | { kind: "late"; days: number; sentence: string }
  /** The platform calls it late, and gives no time. */
  | { kind: "marked-late" }
  /** It is after the due date, and the platform gives an extension whose end cannot be read. */
  | { kind: "unread-extension"; text: string }
  | { kind: "unknown" };

type Timing = Pick<Submission, "id" | "submittedAt" | "markedLate" | "extendedUntil" | "absent" | "isUnreadable">;

/** The date that an extension gives, which may be before the due date if that has since moved. */
export function extendedDue(due: DateTime, decisions: readonly Decision[]): DateTime | undefined {
  const until = find(decisions, "extension")?.until;
  return until && ("days" in until ? due.plus(until) : inZone(until, due.zone));
}

/** A time that the platform gives without a zone is taken to be in the due date's. */
function handedIn(submission: Timing, decisions: readonly Decision[], due: DateTime): DateTime | undefined {
  const byHand = find(decisions, "submitted")?.at;
  if (byHand) return inZone(byHand, due.zone);
  const time = DateTime.fromISO(submission.submittedAt ?? "", { zone: due.zone });
  return time.isValid ? time : undefined;
}

export function latenessOf(submission: Timing, decisions: readonly Decision[], policy: Policy | undefined): Lateness {
  if (!policy || submission.absent) return { kind: "on-time" };
  const time = policy.due && handedIn(submission, decisions, policy.due);
  if (!policy.due || !time) {
    if (submission.markedLate === undefined) return { kind: "unknown" };
    return { kind: submission.markedLate ? "marked-late" : "on-time" };
  }
  const { extendedUntil: text = "" } = submission;
  const [byStaff, byPlatform] = [extendedDue(policy.due, decisions), DateTime.fromISO(text, { zone: policy.due.zone })];
  const due = DateTime.max(policy.due, byStaff ?? policy.due, byPlatform.isValid ? byPlatform : policy.due);
  // Work that is due at 23:59 and arrives at 23:59:40 is on time.
  const end = due.plus({ minutes: policy.graceMinutes }).endOf("minute");
  if (time <= end) return { kind: "on-time" };
  if (text && !byPlatform.isValid && !byStaff) return { kind: "unread-extension", text };
  const days = Math.ceil(time.diff(end, "days").days);
  return {
    kind: "late",
    days,
    sentence: `Handed in ${count(days, "day")} late: ${showTime(time)}, due ${showDue(due, policy)}.`,
  };
}

/** The platform's late flag is enough for a firm date, but a daily penalty needs the time. */
export const isTimeMissing = (lateness: Lateness, policy: Policy | undefined): boolean =>
  lateness.kind === "unknown" || (lateness.kind === "marked-late" && policy?.kind === "daily");

/** Tells staff how to supply the times that are missing. A firm date that cannot be checked stops the run. */
export function checkTimes(
  submissions: readonly Timing[],
  decisionsFor: (id: string) => readonly Decision[],
  policy: Policy | undefined,
): string[] {
  const untimed = submissions.filter((submission) => {
    const decisions = decisionsFor(submission.id);
    const isSettled = find(decisions, "final-mark") ?? find(decisions, "release");
    return !isSettled && !submission.isUnreadable && isTimeMissing(latenessOf(submission, decisions, policy), policy);
  });
  if (!untimed.length) return [];
  const ids = untimed.map(({ id }) => id);
  const who = someOf(ids, 10);
  if (!policy?.due)
    throw new InputError(`--late firm needs --due: the download does not say whether these were late: ${who}.`);
  const cause = `The late policy needs the time of submission, and there is none for ${who}.`;
  const remedy = `Give the times with --times, in "submitted" rows of the decisions, in Moodle's worksheet as --roster, or for git clones with --commit-times`;
  if (policy.kind === "firm") throw new InputError(`${cause}\n${remedy}, or drop the due date with --no-due.`);
  return [`${cause} They are held.`, `${remedy}. Releasing the work instead gives its marks with no penalty.`];
}
