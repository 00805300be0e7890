import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { SubmissionReport } from "../grading/report/report.ts";
import { compareText } from "../text/compare.ts";
import { brightspaceRoute } from "./brightspace/feedback.ts";
import { canvasRoute } from "./canvas/feedback.ts";
import type { FeedbackRoute, Form } from "./feedback-route.ts";
import type { Delivery } from "./gradebook/fill.ts";
import type { Gradebook, Person } from "./gradebook/gradebook.ts";
import { moodleRoute } from "./moodle/feedback.ts";

interface Feedback {
  text: string;
  page: string;
}

interface FeedbackZip {
  /** Absent if nobody could be given a file. */
  bytes?: Buffer;
  /** One sentence on where to upload it. */
  where: string;
  leftOut: { person: Person; cause: string }[];
}

type Entry = [name: string, content: string | Buffer];

const ROUTES: Record<Gradebook["platform"], FeedbackRoute | undefined> = {
  canvas: canvasRoute,
  moodle: moodleRoute,
  blackboard: undefined,
  brightspace: brightspaceRoute,
};

/** Returns undefined for a platform that takes no such zip. */
export async function feedbackZip(
  gradebook: Gradebook,
  delivered: Delivery[],
  feedbackOf: (submission: SubmissionReport) => Feedback,
  submissions: readonly SubmissionReport[] = delivered.map(({ submission }) => submission),
): Promise<FeedbackZip | undefined> {
  const route = ROUTES[gradebook.platform];
  if (!route) return undefined;
  const addressOf = route.addresser(gradebook, delivered, submissions);
  const leftOut: FeedbackZip["leftOut"] = [];
  // A team's members share one address.
  const served = new Set<string>();
  const entries: Entry[] = [];
  for (const delivery of delivered) {
    const address = addressOf(delivery);
    if (address.kind === "none") {
      leftOut.push({ person: delivery.person, cause: address.cause });
    } else if (!served.has(address.prefix)) {
      served.add(address.prefix);
      const files = await filesOf(feedbackOf(delivery.submission), address.form);
      entries.push(...files.map(([name, content]): Entry => [address.prefix + name, content]));
    }
  }
  return { bytes: entries.length > 0 ? await zipOf(entries) : undefined, where: route.where, leftOut };
}

async function filesOf(feedback: Feedback, form: Form): Promise<Entry[]> {
  const text: Entry = ["feedback.txt", feedback.text];
  const page: Entry = ["feedback.html", feedback.page];
  if (form === "archive") return [["feedback.zip", await zipOf([text, page])]];
  return { text: [text], page: [page], both: [text, page] }[form];
}

function zipOf(entries: Entry[]): Promise<Buffer> {
  const zip = new ZipFile();
  // A DOS timestamp is in local time, so this one is the same in every zone.
  const options = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true };
  for (const [name, content] of entries.toSorted(([a], [b]) => compareText(a, b))) {
    zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}
