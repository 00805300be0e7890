import { type Address, type FeedbackRoute, noAddress } from "../feedback-route.ts";
import type { Delivery } from "../gradebook/fill.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { finder } from "../gradebook/match.ts";
import { readUploadName } from "./download.ts";

export const brightspaceRoute: FeedbackRoute = {
  where:
    'On the assignment\'s submissions page in Brightspace, choose "Add Feedback Files", and then publish the feedback.',
  addresser,
};

/** Brightspace finds the student by the numbers that begin a name in its download, and expects the same layout back. */
function addresser(gradebook: Gradebook): (delivery: Delivery) => Address {
  const find = finder(gradebook);
  return ({ person, submission }) => {
    const name = submission.student.uploadName ?? "";
    const upload = readUploadName(name);
    if (!upload) return noAddress("Brightspace takes feedback only for work graded from its own download");
    // The file goes to whoever uploaded the work, whichever row --match gave the mark to.
    const uploaders = upload.authors.map((author) => find(author));
    if (!uploaders.some((match) => match.kind !== "unmatched" && match.people.includes(person))) {
      return noAddress("the work was uploaded under another name or id");
    }
    const prefix = upload.file ? name.slice(0, -upload.file.length) : `${name}/`;
    return { kind: "found", prefix: prefix.replaceAll("\\", " "), form: "both" };
  };
}
