import { type Address, type FeedbackRoute, type Form, noAddress } from "../feedback-route.ts";
import type { Delivery } from "../gradebook/fill.ts";
import { idKey } from "../gradebook/match.ts";
import { attachmentsOf } from "./download.ts";

export const canvasRoute: FeedbackRoute = {
  where:
    'On the assignment\'s page in Canvas, choose "Re-Upload Submissions": each student gets a comment with the feedback attached, under the name of a file that they handed in.',
  addresser: () => addressOf,
};

/** Canvas takes a name's first two numbers as a user and an attachment, and drops it unless that user handed that in. */
function addressOf({ person, submission }: Delivery): Address {
  const attachments = attachmentsOf(submission.student.uploadName ?? "");
  if (attachments.length === 0) {
    return noAddress("Canvas needs the number of a file that they uploaded. Grade its download, again if 0.1.0 did");
  }
  const user = idKey(person.id);
  const own = attachments.find((attachment) => (attachment.user ?? user) === user);
  if (!own || !/^\d+$/.test(user)) return noAddress("the work was uploaded under another Canvas id");
  return { kind: "found", prefix: `student_${user}_${own.id}_`, form: formFor(own.file) };
}

/** Canvas shows our file under the name of the student's, so it should open as such a file does. */
function formFor(file: string): Form {
  if (/\.(zip|jar)$/i.test(file)) return "archive";
  return /\.html?$/i.test(file) ? "page" : "text";
}
