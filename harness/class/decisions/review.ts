import { type DecisionRecord, fileOf } from "../../grading/report/decided.ts";
import { rawScoreOf } from "../../grading/report/marking.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { digestOf } from "../../text/digest.ts";
import { type Circumstances, releasableHolds } from "./apply.ts";
import { conflictsIn } from "./conflicts.ts";
import { type Decision, find, findAll, summarize } from "./decision.ts";
import { extendedDue } from "./lateness.ts";

type Basis = DecisionRecord["basis"];

const NEEDS_MARKS: Decision["kind"][] = ["item-mark", "adjust", "accept", "deduct", "release"];
const ON_THE_WORK = new Set<Decision["kind"]>([...NEEDS_MARKS, "final-mark", "comment"]);

const basisOf = (submission: SubmissionReport, holds: string[]): Basis => ({
  workDigest: submission.workDigest ?? "",
  rawScore: rawScoreOf(submission),
  holds,
});

/** Begins with a letter, so that no spreadsheet takes it for a number. */
const stampOf = (basis: Basis): string => `w${digestOf(JSON.stringify(basis)).slice(0, 8)}`;

/** The value for a "confirm" row, if any decision is outdated. `records` come from `reviewDecisions`. */
export function stampToConfirm(
  found: SubmissionReport,
  records: readonly DecisionRecord[],
  circumstances: Circumstances,
): string | undefined {
  const now = basisOf(found, releasableHolds(found, circumstances));
  const isOutdated = (decision: Decision, i: number): boolean =>
    outdated(decision, records[i]?.basis ?? now, now, circumstances) !== undefined;
  return found.status !== "error" && circumstances.decisions.some(isOutdated) ? stampOf(now) : undefined;
}

/** Whether the report records exactly these decisions, in any order. */
export function areRecorded(decisions: readonly Decision[], { decisions: records = [] }: SubmissionReport): boolean {
  const isRecorded = (decision: Decision): boolean =>
    records.some(({ summary, reason }) => summary === summarize(decision) && reason === decision.reason);
  return decisions.length === records.length && decisions.every(isRecorded);
}

/** Records a student's decisions. Flags those that have no effect, or predate a change to the work or its marks. */
export function reviewDecisions(
  found: SubmissionReport,
  before: SubmissionReport | undefined,
  circumstances: Circumstances,
): Pick<SubmissionReport, "decisions" | "flags"> {
  const { decisions } = circumstances;
  if (!decisions.length) return {};
  const recorded = before?.decisions ?? [];
  const now = basisOf(found, releasableHolds(found, circumstances));
  // Assume that staff wrote a new row while looking at the last report, unless they also chose new files to grade.
  const files = find(decisions, "files");
  const hasNewFiles = files && !recorded.some(({ summary }) => summary === summarize(files));
  const sawBefore = before && before.status !== "error" && !hasNewFiles;
  const seen = sawBefore ? basisOf(before, now.holds) : now;
  const isConfirmed = findAll(decisions, "confirm").some(({ stamp }) => stamp === stampOf(now));

  const flags = conflictsIn(decisions).map(({ sentence }) => sentence);
  const records = decisions.map((decision): DecisionRecord => {
    const { row, reason } = decision;
    const summary = summarize(decision);
    // Rewording a deduction for the class does not mean that anyone looked at this student's work again.
    const isOwn = (record: DecisionRecord): boolean =>
      decision.kind === "deduct"
        ? record.summary.startsWith(`${decision.subject} `)
        : record.summary === summary && record.reason === reason;
    const basis = isConfirmed ? now : basisFor(decision, recorded.find(isOwn)?.basis, seen, now);
    const warning =
      found.status === "error"
        ? decision.kind === "final-mark" && `stands, though the grader failed: ${found.reasons.join(" ")}`
        : (outdated(decision, basis, now, circumstances) ?? ineffective(decision, found, circumstances));
    if (warning) flags.push(`${row} (${summary}) ${warning}`);
    return { row, summary, reason, basis };
  });
  return { decisions: records, ...(flags.length > 0 && { flags }) };
}

/** A row may come from another copy of the results, so its "work" cell takes priority over this report's record. */
function basisFor({ work }: Decision, recorded: Basis | undefined, seen: Basis, now: Basis): Basis {
  const basis = recorded ?? seen;
  if (work === undefined || basis.workDigest.startsWith(work)) return basis;
  return now.workDigest.startsWith(work) ? now : (recorded ?? { ...seen, workDigest: work });
}

function outdated(decision: Decision, then: Basis, now: Basis, { rubric }: Circumstances): string | undefined {
  const because = (change: string): string =>
    `still applies, but ${change}. Delete the row, or edit its reason to confirm it.`;
  if (!ON_THE_WORK.has(decision.kind)) return undefined;
  if (now.workDigest !== then.workDigest) return because("the work has changed since");
  if (decision.kind === "release") {
    const added = now.holds.filter((hold) => !then.holds.includes(hold));
    return added.length ? because(`it now releases this too: "${added.join(" ")}"`) : undefined;
  }
  const isByHand = "item" in decision && rubric.manual.some(({ id }) => id === decision.item);
  if (isByHand || decision.kind === "comment" || now.rawScore === then.rawScore) return undefined;
  return because(`the raw score has gone from ${then.rawScore} to ${now.rawScore}`);
}

function ineffective(decision: Decision, found: SubmissionReport, circumstances: Circumstances): string | undefined {
  const { decisions, policy, lateness } = circumstances;
  if (find(decisions, "final-mark")) return undefined;
  if (found.language === null && NEEDS_MARKS.includes(decision.kind)) {
    return "has no effect, as there is nothing to grade. Give a final mark, or other files.";
  }
  if (decision.kind === "release" && !releasableHolds(found, circumstances).length) {
    return "has no effect, as there is no hold to release.";
  }
  if (decision.kind === "accept" && !found.nearMiss) return "has no effect, as there is no near miss.";
  const files = [...found.sources, ...(found.documents ?? [])];
  if (decision.kind === "comment" && decision.file && !fileOf(decision, files)) {
    return "is shown apart from the code, as the work has no such file or line.";
  }
  if (decision.kind !== "extension" && decision.kind !== "submitted") return undefined;
  if (!policy?.due) return "has no effect without --due.";
  if (decision.kind === "submitted") return undefined;
  if (lateness.kind === "marked-late" && !find(decisions, "release")) {
    return 'cannot be checked, as the download has no time. Add a "submitted" row, or a release.';
  }
  const extended = extendedDue(policy.due, decisions);
  return extended && extended < policy.due ? "has no effect, as the due date is later." : undefined;
}
