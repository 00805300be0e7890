import type { StudentReport } from "../grading/report/for-student.ts";
import { cluesOnTests, type ItemScore } from "../grading/report/marking.ts";
import { someOf } from "../text/lists.ts";
import { printable } from "../text/printable.ts";
import { describeFailure } from "./causes.ts";
import { problemsIn } from "./feedback.ts";

interface TestCase {
  name: string;
  /** In JUnit XML, "error" means that the grader failed, and "failure" that the submission did. */
  problem?: { kind: "failure" | "error"; message: string; text: string };
}

/** A test for each item of the rubric, after one that fails if the work is held or could not be graded. */
export function renderJUnit(report: StudentReport, seconds: number): string {
  const tests = [acceptance(report), ...ownTests(report), ...report.items.map((item) => testOf(item, report))];
  const count = (kind: string): number => tests.filter(({ problem }) => problem?.kind === kind).length;
  const title = xml(report.title);
  const totals = `name="${title}" tests="${tests.length}" failures="${count("failure")}" errors="${count("error")}"`;
  const time = `time="${seconds.toFixed(3)}"`;
  const cases = tests.map(({ name, problem }) => {
    const start = `    <testcase classname="${title}" name="${xml(name)}" time="0"`;
    if (!problem) return `${start}/>`;
    const { kind, message, text } = problem;
    return `${start}>\n      <${kind} message="${xml(message)}">${xml(`${message}\n\n${text}`.trim())}</${kind}>\n    </testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals} ${time}>`,
    `  <testsuite ${totals} skipped="0" ${time}>`,
    ...cases,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

const MOST_TITLES = 10;
const ACCEPTANCE = "The work can be graded";

function acceptance({ status, reasons }: StudentReport): TestCase {
  if (status === "graded") return { name: ACCEPTANCE };
  const kind = status === "held" ? "failure" : "error";
  return { name: ACCEPTANCE, problem: { kind, message: reasons.join(" "), text: "" } };
}

function ownTests(report: StudentReport): TestCase[] {
  const clues = cluesOnTests(report.clues);
  return problemsIn({ ...report, failures: [], diagnoses: [], clues }).map(({ title, text }) => ({
    name: title,
    problem: { kind: "failure", message: title, text },
  }));
}

function testOf({ id, title, score, maxScore }: ItemScore, report: StudentReport): TestCase {
  // GitLab keeps only the first of two tests with one name.
  const isShared = title === ACCEPTANCE || report.items.some((other) => other.id !== id && other.title === title);
  const name = isShared ? `${title} (${id})` : title;
  if (score >= maxScore) return { name };
  const failures = report.failures
    .filter(({ item }) => item === id)
    .map((failure) => ({ ...failure, example: failure.ownExample ?? failure.example }));
  const text = [
    ...problemsIn({ ...report, failures, diagnoses: [], clues: [] }).map(
      (problem) => `${problem.title}\n${problem.text}`,
    ),
    ...report.diagnoses.map(({ message }) => `A mistake in this work: ${message}`),
    ...(report.clues ?? []).map(({ title, text = "" }) => `${title}. ${text}`.trim()),
  ].join("\n\n");
  const message = `${score} out of ${maxScore}. ${someOf(failures.map(describeFailure), MOST_TITLES, "; ")}`;
  return { name, problem: { kind: "failure", message, text } };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** `printable` escapes every character that XML forbids, except U+FFFE and U+FFFF. */
const xml = (text: string): string =>
  printable(text)
    .replace(/[\uFFFE\uFFFF]/g, "\uFFFD")
    .replace(/[&<>"]/g, (letter) => ENTITIES[letter] ?? letter);
