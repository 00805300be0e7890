import { groupBy } from "../../text/group-by.ts";
import { type Address, type FeedbackRoute, type Form, noAddress } from "../feedback-route.ts";
import type { Delivery } from "../gradebook/fill.ts";
import { idKey } from "../gradebook/match.ts";
import { attachmentsOf, canvasId } from "./download.ts";

export const canvasRoute: FeedbackRoute = {
  where:
    'On the assignment\'s page in Canvas, choose "Re-Upload Submissions": each student gets a comment with the feedback attached, under the name of a file that they handed in.',
  addresser(_gradebook, _delivered, submissions) {
    const owners = groupBy(
      submissions.flatMap(({ student }) => attachmentsOf(student.uploadName ?? "").slice(0, 1)),
      ({ id }) => id,
    );
    return (delivery) => addressOf(delivery, (attachment) => (owners.get(attachment)?.length ?? 0) > 1);
  },
};

const TO_THE_GROUP = "Canvas would post it to the whole group, with this student's own mark. Use the mail merge";

/** For group work, the download has the group's name in place of the student's. */
const hasGroupName = ({ person, submission }: Delivery): boolean =>
  !submission.id.startsWith("anon_") && submission.id !== canvasId(person.name ?? "", idKey(person.id));

/** Canvas reads a name's first two numbers as a user and an attachment, and drops the file unless they match. */
function addressOf(delivery: Delivery, isShared: (attachment: string) => boolean): Address {
  const { person, submission } = delivery;
  const attachments = attachmentsOf(submission.student.uploadName ?? "");
  if (attachments.length === 0) {
    return noAddress("Canvas takes feedback only for work graded from its own download");
  }
  const user = idKey(person.id);
  const own = attachments.find((attachment) => (attachment.user ?? user) === user);
  if (!own || !/^\d+$/.test(user)) return noAddress("the work was uploaded under another Canvas id");
  const isPersonal = submission.adjusted?.adjustments.some(({ kind }) => kind !== "manual-item");
  if (isShared(own.id) || (isPersonal && hasGroupName(delivery))) return noAddress(TO_THE_GROUP);
  const form = formFor(own.file);
  if (!form) return noAddress("under the name of the student's file, it would not open. Use the mail merge");
  return { kind: "found", prefix: `student_${user}_${own.id}_`, form };
}

/** Canvas shows the feedback under the name of the student's file, so its format must suit that extension. */
function formFor(file: string): Form | undefined {
  if (/\.(tar|t?gz|bz2|xz|7z|rar|pdf|docx?|odt|png|jpe?g|class)$/i.test(file)) return undefined;
  if (/\.(zip|jar)$/i.test(file)) return "archive";
  return /\.html?$/i.test(file) ? "page" : "text";
}
