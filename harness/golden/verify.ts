import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { readSettings } from "../assignment/settings.ts";
import { GraderError, InputError } from "../errors.ts";
import { type GraderOptions, withGrader } from "../grader.ts";
import { readSubmission } from "../intake/single.ts";
import type { Submission } from "../intake/submission.ts";
import { renderFeedback } from "../report/feedback.ts";
import { forStudent, type SubmissionReport } from "../report/report.ts";
import { total } from "../score/score.ts";
import { readMistakes, referenceFolders } from "./samples.ts";

/** verdict.json. */
interface Verdict {
  status?: "graded" | "held";
  /** For held work, the marks so far. */
  score?: number;
  loses?: string[];
  diagnoses?: string[];
  says?: string;
}

interface Claim {
  label: string;
  submission: Submission;
  cases: GraderOptions["cases"];
  objections(report: SubmissionReport): (string | false)[];
}

export interface Outcome {
  label: string;
  score: number;
  objections: string[];
}

/** Grades the references, starters, samples and known mistakes, and holds each to what it must get. */
export async function verify(assignment: Assignment): Promise<Outcome[]> {
  const claims = [...soundnessClaims(assignment), ...sampleClaims(assignment), ...(await mistakeClaims(assignment))];
  const outcomes: Outcome[] = [];
  for (const cases of ["all", "public"] as const) {
    await withGrader(assignment, { cases, isolation: "if-available" }, async (grader) => {
      const test = async ({ label, submission, objections }: Claim): Promise<Outcome> => {
        const { report } = await grader.grade(submission);
        if (report.status === "error") throw new GraderError(`${label}: ${report.reasons.join(" ")}`);
        return { label, score: marksOf(report), objections: objections(report).filter((one) => one !== false) };
      };
      outcomes.push(...(await Promise.all(claims.filter((claim) => claim.cases === cases).map(test))));
    });
  }
  return outcomes;
}

const marksOf = (report: SubmissionReport): number => total(report.items.map((item) => item.score));

const differs = (what: string, actual: unknown, expected: unknown): string | false =>
  expected !== undefined &&
  String(actual) !== String(expected) &&
  `${what}: expected ${String(expected) || "none"}, got ${String(actual) || "none"}`;

const sortedOnce = (ids: readonly string[] | undefined): string[] | undefined => ids && [...new Set(ids)].sort();

function soundnessClaims(assignment: Assignment): Claim[] {
  const references = referenceFolders(assignment).flatMap((folder) =>
    (["all", "public"] as const).map(
      (cases): Claim => ({
        label: `${basename(folder)} reference, ${cases} cases`,
        submission: readSubmission(folder, assignment),
        cases,
        objections: (report) => [differs("score", report.score, report.maxScore)],
      }),
    ),
  );
  const starters = assignment.languages
    .filter((language) => assignment.starter[language].length > 0)
    .map(
      (language): Claim => ({
        label: `${language} starter`,
        submission: readSubmission(join(assignment.folder, "starter", language), assignment),
        cases: "all",
        objections: (report) => [
          differs("score", marksOf(report), 0),
          report.failures.some((failure) => failure.example?.fault?.kind === "unbuilt") && "it does not compile",
        ],
      }),
    );
  return [...references, ...starters];
}

function sampleClaims(assignment: Assignment): Claim[] {
  if (assignment.samples === undefined) return [];
  const folder = resolve(assignment.folder, assignment.samples);
  if (!existsSync(folder))
    throw new InputError(
      `${join(assignment.folder, "assignment.json")}: "samples" leads to ${folder}, which is not there.`,
    );
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
  return names.sort().map((name) => {
    const verdict = readSettings<Verdict>(join(folder, name, "verdict.json"), "verdict").value;
    return {
      label: name,
      submission: readSubmission(join(folder, name), assignment),
      cases: "all",
      objections: (report) => [
        differs("status", report.status, verdict.status ?? "graded"),
        differs("score", marksOf(report), verdict.score),
        differs("items lost", sortedOnce(report.failures.map((failure) => failure.item)), sortedOnce(verdict.loses)),
        differs("diagnoses", sortedOnce(report.diagnoses.map(({ id }) => id)), sortedOnce(verdict.diagnoses)),
        verdict.says !== undefined &&
          !feedbackOf(report, assignment).includes(verdict.says) &&
          `the feedback does not say "${verdict.says}"`,
      ],
    };
  });
}

const feedbackOf = (report: SubmissionReport, { title }: Assignment): string =>
  renderFeedback(forStudent({ title, cases: "all" }, report)).replace(/\s+/g, " ");

async function mistakeClaims(assignment: Assignment): Promise<Claim[]> {
  return (await readMistakes(assignment, true)).flatMap(({ id, samples, also }) =>
    [...samples, ...also].map(
      ({ label, work }): Claim => ({
        label: `mistake ${id}, ${label}`,
        submission: { id, student: {}, open: async () => ({ work, holds: [], notes: [] }) },
        cases: "public",
        objections: (report) => [
          report.score === report.maxScore && "it loses no marks on the public cases",
          differs("diagnoses", sortedOnce(report.diagnoses.map((diagnosis) => diagnosis.id)), [id]),
        ],
      }),
    ),
  );
}
