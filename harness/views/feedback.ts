import { partition } from "es-toolkit";
import { describeFault } from "../assignment/faults.ts";
import type { Place } from "../assignment/plugin/types.ts";
import { NOT_SHOWN } from "../grading/failures.ts";
import { fileOf } from "../grading/report/decided.ts";
import { forStudent, type StudentReport } from "../grading/report/for-student.ts";
import { type Example, roundMark } from "../grading/report/marking.ts";
import type { Report, SubmissionReport } from "../grading/report/report.ts";
import { cut } from "../text/cut.ts";
import { groupBy } from "../text/group-by.ts";
import { count, listOf } from "../text/lists.ts";
import { indent, printable } from "../text/printable.ts";
import { causesOf, type Losses, notMet, otherTestsOf, SMALLER, somethingElse, somethingElseIn } from "./causes.ts";
import { renderExample, WIDTH, wrap } from "./example-text.ts";
import { explain, furtherAdjustments, isShort, itemRows, sumOf } from "./item-rows.ts";
import { describeNearMiss } from "./near-misses.ts";
import { someTitles, splitTitle } from "./test-titles.ts";

/** Showing more failed tests than this, each with its code, would hide where to start. */
const TESTS_IN_FULL = 5;
const MOST_TITLES = 5;

const joined = (sections: readonly string[]): string => printable(sections.filter(Boolean).join("\n\n"));

export const renderMarks = (report: StudentReport): string => `${joined([heading(report), marks(report)])}\n`;

/** The rest of the feedback, printed after the marks. */
export function renderCauses(report: StudentReport): string {
  // These groups lost marks only because a group that they depend on failed.
  const [waiting, failures] = partition(report.failures, ({ note }) => note === NOT_SHOWN);
  const problems = problemsIn({ ...report, failures }, new Set());
  const later = problems.filter(({ label, example }) => label === "FAIL" && example?.test).slice(TESTS_IN_FULL);
  const waits = waiting.length > 0 ? [`${notMet(waiting)}. ${NOT_SHOWN}`] : [];
  const text = joined([
    ...comments(report),
    ...problems.map((problem) => {
      if (later.includes(problem)) return problem === later[0] ? inBrief(later) : "";
      return `${problem.label}  ${problem.title}\n${problem.text}`.trimEnd();
    }),
    [...waits, ...report.notes].map((note) => wrap(`Note: ${note}`)).join("\n"),
  ]);
  return text && `\n${text}\n`;
}

function inBrief(problems: readonly Problem[]): string {
  const tests = problems.flatMap(({ example, otherTests }) => [...(example ? [example] : []), ...otherTests]);
  const heading = `FAIL  ${count(tests.length, "more test")}, in brief. Run check with --html to see each in full.`;
  return `${heading}\n${twoLinesEach(tests)}`;
}

function twoLinesEach(tests: readonly Example[]): string {
  const named = tests.map(({ test, summary, fault }) => ({
    ...splitTitle(test?.title ?? ""),
    why: cut((fault ? describeFault(fault) : summary).replace(/\s+/g, " "), WIDTH - 12),
  }));
  const lines = [...groupBy(named, ({ suite }) => suite)].flatMap(([suite, some]) => [
    ...(suite ? [`  ${suite}`] : []),
    ...some.map(({ own, why }) => `  ✗ ${own}\n      ${why}`),
  ]);
  return lines.join("\n");
}

export const renderFeedback = (report: StudentReport): string => renderMarks(report) + renderCauses(report);

/** With the hidden failures, and the remarks for the instructor. */
export function renderForStaff(report: Pick<Report, "title" | "cases">, submission: SubmissionReport): string {
  const failures = submission.failures.map(({ hiddenExample, ...failure }) => ({
    ...failure,
    title: hiddenExample?.test?.title ?? failure.title,
    example: hiddenExample ? { ...hiddenExample, where: `${hiddenExample.where} (hidden)` } : failure.example,
  }));
  const nearMiss = submission.nearMiss ? [`Near miss: ${describeNearMiss(submission.nearMiss)}`] : [];
  const notes = [...submission.notes, ...nearMiss, ...submission.remarks, ...(submission.flags ?? [])];
  return renderFeedback({ ...forStudent(report, submission), failures, notes });
}

function heading(report: StudentReport): string {
  const { title, id, student, status, score, maxScore, cases, reasons, items, awaitsMarking } = report;
  const held = awaitsMarking ? "No mark yet." : "Held: course staff must review this before it gets a mark.";
  const outOf = `${score} out of ${maxScore}${cases === "public" ? " on the public cases" : ""}`;
  const verdict = {
    graded: cases === "public" && maxScore === 0 ? "This check gives no marks." : outOf,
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
  label: "MISTAKE" | "LINE" | "INPUT" | "FAIL";
  title: string;
  text: string;
  example?: Example;
  /** The examples of other unit tests that fail for this cause. */
  otherTests: Example[];
  /** The student's line, where one is known. */
  place?: Place;
  /** The id of the part, or else of the rubric item, that has the problem. */
  about: string;
}

/** Several lines may be several mistakes, so each test then says how it failed. */
function alsoFailing(tests: readonly { title: string; example: Example }[], lines: number): string {
  const titles = tests.map(({ title }) => title);
  if (lines < 2) return indent(wrap(`Other tests that fail for this reason: ${someTitles(titles, MOST_TITLES)}.`), 2);
  const [shown, rest] = [tests.slice(0, MOST_TITLES), tests.slice(MOST_TITLES)];
  return [
    "  Other tests that fail for these lines:",
    twoLinesEach(shown.map(({ example }) => example)),
    ...(rest.length > 0 ? [`  And ${count(rest.length, "more test")}.`] : []),
  ].join("\n");
}

/** Pass `shown` when the problems go into one text, so that long set-up code is not repeated. */
export function problemsIn(losses: Losses, shown?: Set<string>): Problem[] {
  const causes = causesOf(losses);
  const other = somethingElseIn(causes);
  return causes.map((cause): Problem => {
    const { title, diagnoses, clue, example, failures } = cause;
    const [diagnosis, ...again] = diagnoses;
    const otherTests = otherTestsOf(cause);
    const paragraph = (sentence: string | undefined | false): string | undefined =>
      sentence ? indent(wrap(sentence), 2) : undefined;
    const lines = [
      paragraph(cause === other && somethingElse(cause)),
      paragraph(clue?.text),
      example ? !clue?.isStarter && renderExample(example, shown) : paragraph(failures[0]?.note),
      clue?.smallest && `${paragraph(SMALLER)}\n${renderExample(clue.smallest)}`,
      otherTests.length > 0 && alsoFailing(otherTests, clue?.lines?.length ?? 0),
      paragraph(again.length > 0 && `The same mistake is in ${listOf(again.map(({ part }) => part))} too.`),
      paragraph(diagnosis && `Hint: ${diagnosis.hint}`),
    ];
    return {
      label: diagnosis ? "MISTAKE" : clue?.lines ? "LINE" : clue?.isGenerated ? "INPUT" : "FAIL",
      title,
      text: lines.filter(Boolean).join("\n"),
      example,
      otherTests: otherTests.map((test) => test.example),
      place: clue?.lines?.[0] ?? example?.fault?.place,
      about: diagnosis?.part ?? clue?.parts[0] ?? failures[0]?.item ?? "",
    };
  });
}
