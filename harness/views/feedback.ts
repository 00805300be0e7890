import { describeFault } from "../assignment/faults.ts";
import {
  type DiffLine,
  type Example,
  forStudent,
  type Report,
  type StudentReport,
  type SubmissionReport,
} from "../grading/report.ts";
import { indent, printable } from "../text/printable.ts";
import { causesOf, type Losses } from "./causes.ts";

const SIGNS: Record<DiffLine["kind"], string> = { same: " ", expected: "-", actual: "+", gap: "⋮" };
const WIDTH = 96;

export function renderFeedback(report: StudentReport): string {
  const sections = [
    heading(report),
    marks(report),
    ...problemsIn(report).map(({ label, title, text }) => `${label}  ${title}\n${text}`),
    report.notes.map((note) => wrap(`Note: ${note}`)).join("\n"),
  ];
  return `${printable(sections.filter(Boolean).join("\n\n"))}\n`;
}

/** With the hidden failures, and the remarks for the instructor. */
export function renderForStaff(report: Pick<Report, "title" | "cases">, submission: SubmissionReport): string {
  const failures = submission.failures.map(({ hiddenExample, ...failure }) => ({
    ...failure,
    example: hiddenExample ? { ...hiddenExample, where: `${hiddenExample.where} (hidden)` } : failure.example,
  }));
  const notes = [...submission.notes, ...submission.remarks, ...(submission.flags ?? [])];
  return renderFeedback({ ...forStudent(report, submission), failures, notes });
}

function heading({ title, id, student, status, score, maxScore, cases, reasons, items }: StudentReport): string {
  const verdict = {
    graded: `${score} out of ${maxScore}${cases === "public" ? " on the public cases" : ""}`,
    held: `Held: a person must decide.${items.length > 0 ? " The marks so far are below." : ""}`,
    error: "No mark: the grader failed, which is not your fault.",
  }[status];
  return [`${title}: ${student.name ?? id}`, verdict, ...reasons.map((reason) => indent(wrap(reason), 2))].join("\n");
}

function marks({ items, adjusted }: StudentReport): string {
  const width = Math.max(0, ...items.map((item) => item.title.length));
  const rows = items.map(({ title, score, maxScore }) => {
    return `  ${score < maxScore ? "✗" : "✓"} ${title.padEnd(width)} ${String(score).padStart(6)} / ${maxScore}`;
  });
  const changes = (adjusted?.adjustments ?? []).map(({ title, points, reason }) => {
    return `  ${points < 0 ? "" : "+"}${points}  ${title}${reason ? `: ${reason}` : ""}`;
  });
  return [...rows, ...(adjusted ? [`  Marks before changes: ${adjusted.rawScore}`, ...changes] : [])].join("\n");
}

export interface Problem {
  label: "MISTAKE" | "FAIL";
  title: string;
  text: string;
  example?: Example;
  /** The id of a mistake's part, or of a failure's item. */
  about: string;
}

export const problemsIn = (losses: Losses): Problem[] =>
  causesOf(losses).map(({ diagnosis, failures }): Problem => {
    if (diagnosis) {
      const { title, hint, example, part } = diagnosis;
      const text = `${renderExample(example)}\n${indent(wrap(`Hint: ${hint}`), 2)}`;
      return { label: "MISTAKE", title, text, example, about: part };
    }
    const titles = failures.map(({ title }) => title);
    const title = titles.length > 3 ? `${titles[0]}, and ${titles.length - 1} more` : titles.join("; ");
    const { example, note = "", item = "" } = failures[0] ?? {};
    return { label: "FAIL", title, text: example ? renderExample(example) : indent(note, 2), example, about: item };
  });

function renderExample({ where, summary, sketch, diff, fault }: Example): string {
  if (fault?.kind === "unbuilt") return indent(fault.message, 2);
  const lines = [
    wrap(`In ${where}: ${summary}`),
    fault && describeFault(fault),
    sketch && indent(sketch, 2),
    diff && renderDiff(diff),
  ];
  return indent(lines.filter(Boolean).join("\n"), 2);
}

export const renderDiff = (diff: readonly DiffLine[]): string =>
  indent(["(- expected, + yours)", ...diff.map(({ kind, text }) => `${SIGNS[kind]} ${text}`)].join("\n"), 2);

const wrap = (text: string): string => text.replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");
