/** Release 0.1.0 stored results only with decisions applied. The grader's result is recovered from the messages. */

import type { Undecided } from "../../grading/report/decided.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import { timingIn } from "../decisions/attempt.ts";

const MARKED_LATE = "The platform marks this work as late.";
const NOT_THE_GRADERS = /^Handed in \d+ days? late: |is still to be marked by hand\.$/;

export const migrated = (report: Report): Report => ({
  ...report,
  submissions: report.submissions.map((one) => (one.undecided ? one : { ...one, undecided: undecidedOf(one, report) })),
});

function undecidedOf(result: SubmissionReport, { lateness }: Report): Undecided {
  const { decisions = [], flags = [], notes } = result;
  const summaries = decisions.map(({ summary }) => summary);
  const quoted = (pattern: RegExp, texts: readonly string[]): string[] =>
    texts.flatMap((text) => pattern.exec(text)?.[1] ?? []);

  // A release or a final mark removed the holds from `reasons`. They are in its record, and any later ones in its flag.
  const ending = decisions.find(({ summary }) => /^(final mark |hold released)/.test(summary));
  const holds =
    ending && (result.language !== null || result.status === "graded")
      ? [...ending.basis.holds, ...quoted(/it now releases this too: "(.*)"\. /s, flags)]
      : result.reasons;
  const failure = result.status === "error" ? result.reasons : quoted(/ though the grader failed: (.*)$/s, flags);
  const reasons = holds.filter((hold) => hold !== MARKED_LATE && !NOT_THE_GRADERS.test(hold));

  // With a late policy, 0.1.0 refused to grade work of unknown lateness, unless a row gave the time.
  const wasChecked = lateness !== undefined && quoted(/^(handed in) /, summaries).length === 0;
  const isEarlier = notes.some((note) => note.startsWith("The last attempt that was on time"));
  const hasAttempts = isEarlier || notes.some((note) => /^Of \d+ attempts/.test(note));
  return {
    status: failure.length > 0 ? "error" : reasons.length > 0 ? "held" : "graded",
    reasons: failure.length > 0 ? failure : reasons,
    markedLate: holds.includes(MARKED_LATE) || (wasChecked ? false : undefined),
    attempt: hasAttempts ? { timing: timingIn(summaries), isEarlier } : undefined,
    absent: result.absent,
    files: quoted(/^files of (.*) graded instead$/s, summaries)[0],
  };
}
