import { digestOf } from "../../text/digest.ts";

export const REPORT = "report.json";
export const GRADES = "grades.csv";
export const CLASS_PAGE = "index.html";
export const DECISIONS = "decisions";
export const FEEDBACK = "feedback";
export const HISTORY = "history";
/** Our own bookkeeping. Nothing in it is for people to edit. */
export const STATE = ".gradehound";

const PLAIN = /^[a-z0-9][a-z0-9_-]{0,63}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Relative to the results folder. It depends on the id alone, so a student's file keeps its name across regrades. */
export const feedbackPath = (id: string, extension: "txt" | "html"): string =>
  `${FEEDBACK}/${safeName(id)}.${extension}`;

// No plain name contains "~", and all names are lower-case ASCII, so no two collide on any file system.
function safeName(id: string): string {
  if (PLAIN.test(id) && !WINDOWS_DEVICE.test(id)) return id;
  const words = id
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["student"];
  return `${words.join("-").slice(0, 48)}~${digestOf(JSON.stringify(id)).slice(0, 16)}`;
}
