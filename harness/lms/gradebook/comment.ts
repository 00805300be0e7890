import type { GradeColumn } from "./gradebook.ts";

const OPENING = '<pre class="gradehound">';
const TAGGED_FEEDBACK = /<pre class="gradehound">[^<]*<\/pre>/g;
const CLOSING_LINE = "(End of the automatic feedback.)";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** What identifies our earlier feedback after Moodle has stripped its tags and line ends. */
export interface EarlierFeedback {
  /** The assignment's title, which every feedback text starts with. */
  title: string;
  /** Every feedback text that the student has had. */
  texts(): string[];
}

interface StaffText {
  text: string;
  /** "mixed" if the earlier feedback could not be separated from staff's own words, so that both are kept. */
  outcome: "whole" | "mixed";
}

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
const withoutSpace = (text: string): string => text.replace(/\s/g, "");

/** Shows a later export where the feedback ends and staff's own words begin. */
export const withClosingLine = (feedback: string): string => `${feedback.trimEnd()}\n\n${CLOSING_LINE}`;

/** Moodle and Blackboard show a comment as HTML. What staff wrote there stays, and our own earlier feedback goes. */
export function writeComment(
  cells: string[],
  { index, formatIndex }: NonNullable<GradeColumn["comment"]>,
  feedback: string,
  earlier: EarlierFeedback | undefined,
): StaffText["outcome"] {
  const format = formatIndex === undefined ? "HTML" : (cells[formatIndex] ?? "");
  const untagged = (cells[index] ?? "").replace(TAGGED_FEEDBACK, "");
  const { text, outcome }: StaffText =
    earlier && untagged ? withoutFeedback(untagged, earlier) : { text: untagged, outcome: "whole" };
  const isHtml = /html|smart/i.test(format);
  cells[index] = `${isHtml ? text : escapeHtml(text)}${OPENING}${escapeHtml(feedback.trimEnd())}</pre>`;
  if (!isHtml && formatIndex !== undefined) cells[formatIndex] = "HTML";
  return outcome;
}

function withoutFeedback(comment: string, { title, texts }: EarlierFeedback): StaffText {
  const known = [...new Set(texts().map(withoutSpace))].filter(Boolean).sort((a, b) => b.length - a.length);
  const heading = new RegExp(String.raw`${withoutSpace(title).replace(/\W/g, "\\$&")}:.{1,200}?\doutof\d`);
  const closing = withoutSpace(CLOSING_LINE);

  // Platforms change the white space, so the search leaves it out.
  const places = [...comment.matchAll(/\S/g)].map(({ index }) => index);
  const plain = withoutSpace(comment);
  const starts = [plain.search(heading), ...known.map((text) => plain.indexOf(text))].filter((at) => at >= 0);
  if (starts.length === 0) return { text: comment, outcome: "whole" };
  const start = Math.min(...starts);
  const before = comment.slice(0, places[start]);
  const after = (end: number): string => comment.slice((places[end - 1] ?? comment.length) + 1);

  const lastClosing = plain.lastIndexOf(closing);
  if (lastClosing > start) return { text: before + after(lastClosing + closing.length), outcome: "whole" };
  const text = known.find((one) => plain.startsWith(one, start));
  if (text === undefined) return { text: comment, outcome: "mixed" };
  const rest = withoutFeedback(after(start + text.length), { title, texts: () => known });
  return { ...rest, text: before + rest.text };
}
