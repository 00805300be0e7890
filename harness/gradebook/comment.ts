import type { GradeColumn } from "./gradebook.ts";

const OPENING = '<pre class="gradehound">';
const EARLIER_FEEDBACK = /<pre class="gradehound">[^<]*<\/pre>/g;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);

/** Moodle and Blackboard show a comment as HTML. What staff wrote there stays, and our own earlier feedback goes. */
export function writeComment(
  cells: string[],
  { index, formatIndex }: NonNullable<GradeColumn["comment"]>,
  feedback: string,
): void {
  const format = formatIndex === undefined ? "HTML" : (cells[formatIndex] ?? "");
  const byStaff = (cells[index] ?? "").replace(EARLIER_FEEDBACK, "");
  const isHtml = /html|smart/i.test(format);
  cells[index] = `${isHtml ? byStaff : escapeHtml(byStaff)}${OPENING}${escapeHtml(feedback.trimEnd())}</pre>`;
  if (!isHtml && formatIndex !== undefined) cells[formatIndex] = "HTML";
}
