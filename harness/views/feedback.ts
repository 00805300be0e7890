import { partition } from "es-toolkit";
import { describeFault } from "../assignment/faults.ts";
import type { Place } from "../assignment/plugin/types.ts";
import { NOT_SHOWN } from "../grading/failures.ts";
import {
  type DiffLine,
  type Example,
  fileOf,
  forStudent,
  type Report,
  roundMark,
  type StudentReport,
  type SubmissionReport,
} from "../grading/report.ts";
import { listOf, someOf } from "../text/lists.ts";
import { indent, printable } from "../text/printable.ts";
import { causesOf, type Losses, SOMETHING_ELSE, somethingElseIn } from "./causes.ts";
import { explain, furtherAdjustments, isShort, itemRows, sumOf } from "./item-rows.ts";
import { describeNearMiss } from "./near-misses.ts";

const SIGNS: Record<DiffLine["kind"], string> = { same: " ", expected: "-", actual: "+", gap: "⋮" };
const WIDTH = 96;

const joined = (sections: readonly string[]): string => printable(sections.filter(Boolean).join("\n\n"));

export const renderMarks = (report: StudentReport): string => `${joined([heading(report), marks(report)])}\n`;

/** All that follows the marks. */
export function renderCauses(report: StudentReport): string {
  // These follow from another cause, and are none of their own.
  const [waiting, failures] = partition(report.failures, ({ note }) => note === NOT_SHOWN);
  const problems = problemsIn({ ...report, failures });
  const waits =
    waiting.length > 0
      ? [
          `${NOT_SHOWN.slice(0, -1)}: ${someOf(
            waiting.map(({ title }) => title),
            3,
            "; ",
          )}.`,
        ]
      : [];
  const text = joined([
    ...comments(report),
    ...problems.map(({ label, title, text }) => `${label}  ${title}\n${text}`.trimEnd()),
    [...waits, ...report.notes].map((note) => wrap(`Note: ${note}`)).join("\n"),
  ]);
  return text && `\n${text}\n`;
}

export const renderFeedback = (report: StudentReport): string => renderMarks(report) + renderCauses(report);

/** With the hidden failures, and the remarks for the instructor. */
export function renderForStaff(report: Pick<Report, "title" | "cases">, submission: SubmissionReport): string {
  const failures = submission.failures.map(({ hiddenExample, ...failure }) => ({
    ...failure,
    example: hiddenExample ? { ...hiddenExample, where: `${hiddenExample.where} (hidden)` } : failure.example,
  }));
  const nearMiss = submission.nearMiss ? [`Near miss: ${describeNearMiss(submission.nearMiss)}`] : [];
  const notes = [...submission.notes, ...nearMiss, ...submission.remarks, ...(submission.flags ?? [])];
  return renderFeedback({ ...forStudent(report, submission), failures, notes });
}

function heading(report: StudentReport): string {
  const { title, id, student, status, score, maxScore, cases, reasons, items, awaitsMarking } = report;
  const held = awaitsMarking ? "No mark yet." : "Held: a person must decide.";
  const verdict = {
    graded: `${score} out of ${maxScore}${cases === "public" ? " on the public cases" : ""}`,
    held: `${held}${items.length > 0 ? " The marks so far are below." : ""}`,
    error: "No mark: the grader failed, which is not your fault.",
  }[status];
  return [`${title}: ${student.name ?? id}`, verdict, ...reasons.map((reason) => indent(wrap(reason), 2))].join("\n");
}

function marks(report: StudentReport): string {
  const items = itemRows(report);
  const width = Math.max(0, ...items.map((item) => item.title.length));
  const rows = items.flatMap((item) => {
    const sign = item.score === null ? "·" : isShort(item) ? "✗" : "✓";
    return [
      `  ${sign} ${item.title.padEnd(width)} ${String(item.score ?? "–").padStart(6)} / ${item.maxScore}`,
      ...explain(item).map((line) => indent(wrap(line), 6)),
    ];
  });
  const changes = furtherAdjustments(report).map(({ title, points, reason }) => {
    return `  ${points < 0 ? "" : "+"}${points}  ${title}${reason ? `: ${reason}` : ""}`;
  });
  const sum = changes.length > 0 && items.length > 0 ? [`  Marks before changes: ${roundMark(sumOf(items))}`] : [];
  return [...rows, ...sum, ...changes].join("\n");
}

function comments({ comments = [], sources, documents = [] }: StudentReport): string[] {
  return comments.map((comment) => {
    const { file, line, text } = comment;
    const code =
      line &&
      fileOf(comment, [...sources, ...documents])
        ?.text.split("\n")
        [line - 1]?.trim();
    const place = file ? `  ${file}${line ? `, line ${line}` : ""}` : "";
    return [`COMMENT${place}`, ...(code ? [`  > ${code.slice(0, WIDTH)}`] : []), indent(wrap(text), 2)].join("\n");
  });
}

export interface Problem {
  label: "MISTAKE" | "LINE" | "FAIL";
  title: string;
  text: string;
  example?: Example;
  /** The student's line, where one is known. */
  place?: Place;
  /** The id of its part, or of a failure's item. */
  about: string;
}

export function problemsIn(losses: Losses): Problem[] {
  const causes = causesOf(losses);
  const other = somethingElseIn(causes);
  return causes.map((cause): Problem => {
    const { title, diagnoses, clue, example, failures } = cause;
    const [diagnosis, ...again] = diagnoses;
    const said = (sentence: string | undefined | false): string | undefined =>
      sentence ? indent(wrap(sentence), 2) : undefined;
    const lines = [
      said(cause === other && SOMETHING_ELSE),
      said(clue?.text),
      example ? !clue?.isStarter && renderExample(example) : said(failures[0]?.note),
      said(again.length > 0 && `The same mistake is in ${listOf(again.map(({ part }) => part))} too.`),
      said(diagnosis && `Hint: ${diagnosis.hint}`),
    ];
    return {
      label: diagnosis ? "MISTAKE" : clue?.lines ? "LINE" : "FAIL",
      title,
      text: lines.filter(Boolean).join("\n"),
      example,
      place: clue?.lines?.[0] ?? example?.fault?.place,
      about: diagnosis?.part ?? clue?.parts[0] ?? failures[0]?.item ?? "",
    };
  });
}

function renderExample({ where, summary, sketch, diff, fault, standardError }: Example): string {
  if (fault?.kind === "unbuilt") return indent(fault.message, 2);
  const lines = [
    wrap(`In ${where}: ${summary}`),
    fault && describeFault(fault),
    standardError && `On standard error it printed:\n${indent(standardError, 2)}`,
    sketch && indent(sketch, 2),
    diff && renderDiff(diff),
  ];
  return indent(lines.filter(Boolean).join("\n"), 2);
}

export const renderDiff = (diff: readonly DiffLine[]): string =>
  indent(["(- expected, + yours)", ...diff.map(({ kind, text }) => `${SIGNS[kind]} ${text}`)].join("\n"), 2);

const wrap = (text: string): string => text.replace(new RegExp(`(?=.{${WIDTH + 1}})(.{1,${WIDTH}}) `, "g"), "$1\n");
