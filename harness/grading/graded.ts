import type { Outline } from "../assignment/plugin/types.ts";
import type { VersionChoice } from "../intake/submission.ts";
import type { FollowUp } from "./follow-up.ts";
import type { SubmissionReport } from "./report/report.ts";

export interface Graded {
  report: SubmissionReport;
  outlines: Outline[];
  /** Where the files differ among themselves. */
  versions?: VersionChoice[];
  /** What is still to be found out. Running it queues for a core. */
  followUp?: FollowUp;
}
