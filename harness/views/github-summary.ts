import type { StudentReport } from "../grading/report/for-student.ts";
import { indent, printable } from "../text/printable.ts";
import { problemsIn } from "./feedback.ts";

// GitHub drops the whole of a step's summary over 1 MiB, and one step may check several things.
const MOST_BYTES = 200_000;

/** Markdown for the job's summary. */
export function renderSummary(report: StudentReport): string {
  const { title, status, score, maxScore, reasons, items, notes } = report;
  const verdict = {
    graded: `${score} out of ${maxScore} on the public cases`,
    held: "held for staff to review, with no mark yet",
    error: "the grader failed, which is not your fault",
  }[status];
  const rows = items.map((item) => {
    return `| ${item.score < item.maxScore ? "❌" : "✅"} | ${inline(item.title)} | ${item.score} / ${item.maxScore} |`;
  });
  const sections = [
    `## ${inline(title)}: ${verdict}`,
    block(reasons.join("\n")),
    rows.length > 0 && ["| | Item | Marks |", "| --- | --- | ---: |", ...rows].join("\n"),
    ...problemsIn(report).map((problem) => `### ${inline(problem.title)}\n\n${block(problem.text)}`),
    notes.length > 0 && `### Notes\n\n${block(notes.join("\n"))}`,
  ];
  let summary = "";
  let isCut = false;
  for (const section of sections.filter(Boolean)) {
    if (Buffer.byteLength(summary + section) > MOST_BYTES) isCut = true;
    else summary += `${section}\n\n`;
  }
  return isCut ? `${summary}Some of the feedback is too long to show here. The job's log has the rest.\n\n` : summary;
}

const inline = (text: string): string =>
  printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");

/** Indented, since a student's text could close a fence. */
const block = (text: string): string => indent(printable(text), 4);
