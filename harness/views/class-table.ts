import { median } from "es-toolkit";
import { rawScoreOf, roundMark } from "../grading/report/marking.ts";
import type { Report, SubmissionReport } from "../grading/report/report.ts";
import { groupBy } from "../text/group-by.ts";
import { firstFew, someOf } from "../text/lists.ts";
import { percent } from "../text/percent.ts";
import { printable } from "../text/printable.ts";
import { buildFailures } from "./build-failures.ts";
import { causesOf } from "./causes.ts";
import type { Change } from "./changes.ts";
import { describeChange, FEW_CHECKS, nearMissesIn, settledAs } from "./near-misses.ts";
import { groupTitle } from "./similar-groups.ts";
import { failedAlike, mostFailedFirst, type TestTally, testTallies } from "./test-tallies.ts";

const MOST_NAMES = 8;
const MOST_PAIRS = 10;
const MOST_TESTS = 10;
const MOST_NEAR_MISSES = 10;
/** A longer cell is printed whole, and pushes only its own row out of line. */
const WIDEST_COLUMN = 36;

const isCount = (column: number): boolean => column === 0;
const oneLine = (text: string): string => printable(text.replace(/\s*\n\s*/g, " "));
const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length ? [[heading, ...lines.map((line) => `  ${line}`)].join("\n")] : [];

function aligned(rows: readonly string[][], rightAligned: (column: number) => boolean = () => false): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(cell).normalize("NFC")));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.min(WIDEST_COLUMN, Math.max(...cells.map((row) => row[column]?.length ?? 0))),
  );
  const pad = (cell: string, column: number): string =>
    rightAligned(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd());
}

/** The class summary. What needs a person comes last, so that it is still on the screen after a long table. */
export function renderClass(report: Report): string {
  const { submissions, mistakes, alike, similar } = report;
  const pairs = similar
    .slice(0, MOST_PAIRS)
    .map(({ left, right, similarity, group }) =>
      group
        ? [percent(similarity), groupTitle(group), someOf(group.students, MOST_NAMES)]
        : [percent(similarity), left, right],
    );
  const morePairs = similar.length > MOST_PAIRS ? [`and ${similar.length - MOST_PAIRS} more in index.html`] : [];
  const tallies = testTallies(report);
  const mistakeRows = mistakes.map(({ title, students }) => [String(students.length), title]);
  const sections = [
    ...section(oneLine(report.title), marksTable(submissions)),
    ...section("How many made each mistake", aligned(mistakeRows, isCount)),
    ...section("How many fail each test", testLines(tallies)),
    ...section(
      "Same wrong answers, but no known mistake",
      alike.map((group) => oneLine(`${failedAlike(group, tallies)}: ${someOf(group.students, MOST_NAMES)}`)),
    ),
    ...section(
      "Does not compile (graded as submitted)",
      aligned(buildFailures(submissions).map(({ id, error }) => [id, error])),
    ),
    ...section("Near misses (no mark is changed)", nearMissLines(submissions)),
    ...section("Similar code (for you to review; no mark is changed)", [...aligned(pairs, isCount), ...morePairs]),
    ...renderAttention(submissions),
    tally(submissions),
  ];
  return sections.join("\n\n");
}

function testLines(tallies: readonly TestTally[]): string[] {
  const rows = mostFailedFirst(tallies)
    .filter(({ students }) => students.length > 0)
    .map(({ name, isHidden, students }) => [String(students.length), isHidden ? `${name} (hidden)` : name]);
  return firstFew(aligned(rows, isCount), MOST_TESTS, (rest) => `and ${rest} more in index.html`);
}

function nearMissLines(submissions: readonly SubmissionReport[]): string[] {
  const all = nearMissesIn(submissions);
  const lines = all
    .slice(0, MOST_NEAR_MISSES)
    .flatMap((one) => [
      [settledAs(one, one.nearMiss), oneLine(one.id), `${rawScoreOf(one)}, and would be ${one.nearMiss.score}`]
        .filter(Boolean)
        .join(": "),
      ...one.nearMiss.changes.map((change) => `  ${oneLine(describeChange(change))}`),
      ...(one.nearMiss.restsOnFewChecks ? [`  ${FEW_CHECKS}`] : []),
    ]);
  return all.length > MOST_NEAR_MISSES ? [...lines, `and ${all.length - MOST_NEAR_MISSES} more in index.html`] : lines;
}

function marksTable(submissions: readonly SubmissionReport[]): string[] {
  const signed = (submission: SubmissionReport, isPenalty: boolean): string => {
    const adjustments = submission.adjusted?.adjustments.filter(({ kind }) => (kind === "late-penalty") === isPenalty);
    const sum = roundMark(adjustments?.reduce((total, { points }) => total + points, 0) ?? 0);
    return adjustments?.length ? `${sum > 0 ? "+" : ""}${sum}` : "";
  };
  const hasRawScore = (s: SubmissionReport): boolean =>
    s.language !== null && s.status !== "error" && (s.status === "held" || !!s.adjusted);
  const all: { heading: string; isNumber?: boolean; cell: (submission: SubmissionReport) => string }[] = [
    { heading: "Id", cell: (s) => s.id },
    { heading: "Name", cell: (s) => (s.student.name === s.id ? "" : (s.student.name ?? "")) },
    { heading: "Language", cell: (s) => s.language ?? "" },
    { heading: "Raw", isNumber: true, cell: (s) => (hasRawScore(s) ? String(rawScoreOf(s)) : "") },
    { heading: "By hand", isNumber: true, cell: (s) => signed(s, false) },
    { heading: "Late", isNumber: true, cell: (s) => signed(s, true) },
    {
      heading: "Score",
      isNumber: true,
      cell: (s) => (s.score === null ? (s.awaitsMarking ? "unmarked" : s.status) : `${s.score}/${s.maxScore}`),
    },
    { heading: "Lost marks for", cell: lostMarksFor },
  ];
  const columns = all.filter(({ cell }) => submissions.some((submission) => cell(submission) !== ""));
  const rows = submissions.map((submission) => columns.map(({ cell }) => cell(submission)));
  return aligned([columns.map(({ heading }) => heading), ...rows], (column) => columns[column]?.isNumber ?? false);
}

/** Lists known mistakes by id, faulty lines as file:line, and other causes by rubric item. */
function lostMarksFor(submission: SubmissionReport): string {
  const all = causesOf(submission).filter(({ clue }) => !clue?.isGenerated);
  // A failure with no example may only be the result of another.
  const shown = all.filter(({ example }) => example);
  const names = (shown.length > 0 ? shown : all).flatMap(
    ({ diagnoses: [diagnosis], clue, failures }) =>
      diagnosis?.id ?? clue?.lines?.map(({ file, line }) => `${file}:${line}`) ?? failures.map(({ item }) => item),
  );
  return someOf([...new Set(names)], 2);
}

const withStatus = (all: readonly SubmissionReport[], wanted: SubmissionReport["status"]): SubmissionReport[] =>
  all.filter(({ status, awaitsMarking }) => status === wanted && !awaitsMarking);

export function renderAttention(submissions: readonly SubmissionReport[]): string[] {
  const lines = (chosen: readonly SubmissionReport[], sentencesOf: (one: SubmissionReport) => string[]): string[] => {
    const pairs = chosen.flatMap((one) => sentencesOf(one).map((sentence) => ({ sentence, id: one.id })));
    return [...groupBy(pairs, ({ sentence }) => sentence)].map(([sentence, same]) => {
      const ids = same.map(({ id }) => id);
      return oneLine(`${someOf(ids, MOST_NAMES)}: ${sentence}`);
    });
  };
  const unmarked = submissions.filter(({ awaitsMarking }) => awaitsMarking);
  return [
    ...section(
      "For your information",
      lines(submissions, ({ remarks }) => remarks),
    ),
    ...section(
      'To mark by hand, with "gradehound mark"',
      lines(unmarked, ({ reasons }) => reasons),
    ),
    ...section("Needs a person", [
      ...lines(withStatus(submissions, "held"), ({ reasons }) => reasons),
      ...lines(submissions, ({ flags }) => flags ?? []),
    ]),
    ...section(
      "The grader failed, so these have no score",
      lines(withStatus(submissions, "error"), ({ reasons }) => reasons),
    ),
  ];
}

export function tally(submissions: readonly SubmissionReport[]): string {
  const scores = submissions.flatMap(({ score }) => score ?? []);
  const count = (status: SubmissionReport["status"]): number => withStatus(submissions, status).length;
  const unmarked = submissions.filter(({ awaitsMarking }) => awaitsMarking).length;
  const graded = `${scores.length} graded${scores.length ? ` (median ${roundMark(median(scores))})` : ""}`;
  return `${graded}, ${unmarked ? `${unmarked} to mark by hand, ` : ""}${count("held")} held, ${count("error")} failed in the grader.`;
}

export function renderChanges(changes: readonly Change[]): string {
  const lines = changes.flatMap(({ id, from, to, causes }) => [
    oneLine(`${id}: ${from} -> ${to}`),
    ...causes.map((cause) => `  ${oneLine(cause)}`),
  ]);
  return section("Marks that moved since the last report", lines)[0] ?? "No marks moved since the last report.";
}
