import type { SubmissionReport } from "../grading/report/report.ts";
import type { Delivery } from "./gradebook/fill.ts";
import type { Gradebook } from "./gradebook/gradebook.ts";

/** "archive" is the text and the page in a zip of their own. */
export type Form = "text" | "page" | "both" | "archive";

export type Address =
  /** `prefix` goes before each file's name, and tells the platform whose it is. */
  { kind: "found"; prefix: string; form: Form } | { kind: "none"; cause: string };

/** How one platform takes feedback files back. */
export interface FeedbackRoute {
  /** One sentence that tells staff where to upload the zip. */
  where: string;
  /** `submissions` is the whole class, including students who get no mark. */
  addresser(
    gradebook: Gradebook,
    delivered: Delivery[],
    submissions: readonly SubmissionReport[],
  ): (delivery: Delivery) => Address;
}

export const noAddress = (cause: string): Address => ({ kind: "none", cause });
