import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { once } from "es-toolkit";
import type { Assignment } from "../assignment/assignment.ts";
import { hasCases } from "../assignment/assignment.ts";
import { readRecorded } from "../assignment/inputs.ts";
import { readSettings } from "../assignment/settings-file.ts";
import { mistakesToCatch } from "../assignment/student-tests.ts";
import { GraderError } from "../errors.ts";
import type { CaseResult } from "../grading/case-result.ts";
import { areRecordedFor, readKnownMistakes } from "../grading/diagnose/fingerprints.ts";
import { type GraderOptions, withGrader } from "../grading/grader.ts";
import { forStudent } from "../grading/report/for-student.ts";
import type { SubmissionReport } from "../grading/report/report.ts";
import { total } from "../grading/score.ts";
import { referenceFolders } from "../grading/solution.ts";
import { readSubmission } from "../intake/single.ts";
import type { Submission } from "../intake/submission.ts";
import { sayIfUnconfined } from "../sandbox/notice.ts";
import { renderFeedback } from "../views/feedback.ts";
import { withInstructorTests } from "./instructor-tests.ts";
import { readMistakes, sampleFolders, solutionIn, VERDICT, workIn } from "./samples.ts";
import { settle } from "./settle.ts";

/** verdict.json. */
export interface Verdict {
  status?: "graded" | "held";
  /** For held work, the marks so far. */
  score?: number;
  loses?: string[];
  diagnoses?: string[];
  says?: string;
}

interface Expectation {
  label: string;
  submission: Submission;
  cases: GraderOptions["cases"];
  objections(report: SubmissionReport): (string | false)[];
}

interface Outcome {
  label: string;
  score: number;
  objections: string[];
}

/** Grades the references, starters, samples and known mistakes, and checks each against its expected result. */
export async function verify(assignment: Assignment): Promise<Outcome[]> {
  const expectations = [
    ...ofReferencesAndStarters(assignment),
    ...(await ofSamples(assignment)),
    ...(await ofMistakes(assignment)),
  ];
  // `golden` has seen these in a plain process.
  const known = once(() => readKnownMistakes(assignment));
  const wasConfirmed = (results: readonly CaseResult[]): boolean => known().some((one) => areRecordedFor(one, results));
  const outcomes: Outcome[] = [];
  for (const cases of ["all", "public"] as const) {
    const options: GraderOptions = { cases, isolation: "if-available", wasConfirmed };
    await withGrader(withNothingWaived(assignment), options, async (grader) => {
      if (cases === "all") sayIfUnconfined(grader.isolation);
      const test = async ({ label, submission, objections }: Expectation): Promise<Outcome> => {
        const { report } = await grader.grade(submission);
        if (report.status === "error") throw new GraderError(`${label}: ${report.reasons.join(" ")}`);
        return {
          label,
          score: marksOf(report, assignment),
          objections: objections(report).filter((one) => one !== false),
        };
      };
      outcomes.push(...(await settle(expectations.filter((one) => one.cases === cases).map(test))));
    });
  }
  return outcomes;
}

/**
 * A mistake is diagnosed only if it costs marks. So that waiving a rule does not fail a sample, items worth 0 and
 * groups removed from the rubric get one point here. Expected scores are still checked against the real items only.
 */
function withNothingWaived(assignment: Assignment): Assignment {
  const kept = assignment.rubric.flatMap((item) => item.groups.map(({ id }) => id));
  const { groups = [], hiddenGroups = [] } = readRecorded(join(assignment.folder, "public")) ?? {};
  const answered = [...groups, ...hiddenGroups];
  const dropped = answered.filter((id) => !kept.includes(id));
  const rubric = assignment.rubric.map((item) =>
    item.points === 0 && item.groups.every((group) => !hasCases(group) || answered.includes(group.id))
      ? { ...item, points: 1 }
      : item,
  );
  const restored = dropped.map((id) => ({ id: `waived ${id}`, title: id, points: 1, groups: [{ id, title: id }] }));
  return { ...assignment, rubric: [...rubric, ...restored] };
}

const hasPoints = ({ rubric }: Assignment, id: string): boolean =>
  rubric.some((item) => item.id === id && item.points > 0);

const marksOf = (report: SubmissionReport, assignment: Assignment): number =>
  total(report.items.filter(({ id }) => hasPoints(assignment, id)).map((item) => item.score));

const differs = (what: string, actual: unknown, expected: unknown): string | false =>
  expected !== undefined &&
  String(actual) !== String(expected) &&
  `${what}: expected ${String(expected) || "none"}, got ${String(actual) || "none"}`;

const sortedOnce = (ids: readonly string[] | undefined): string[] | undefined => ids && [...new Set(ids)].sort();

function ofReferencesAndStarters(assignment: Assignment): Expectation[] {
  const references = referenceFolders(assignment)
    .filter(({ language }, i) => i === 0 || assignment.languages.includes(language))
    .flatMap(({ language, folder }) =>
      (["all", "public"] as const).map(
        (cases): Expectation => ({
          label: `${language} reference, ${cases} cases`,
          submission: assignment.studentsWrite ? withOwnTests(folder, assignment) : solutionIn(folder, assignment),
          cases,
          objections: (report) => [...report.reasons, differs("items lost", itemsLost(report, assignment), [])],
        }),
      ),
    );
  const starters = assignment.languages
    .filter((language) => assignment.starter[language].length > 0)
    .map(
      (language): Expectation => ({
        label: `${language} starter`,
        submission: readSubmission(join(assignment.folder, "starter", language), assignment),
        cases: "all",
        objections: (report) => [
          // A stub passes some unit tests by chance, as it does under the framework itself.
          assignment.tests
            ? report.failures.length === 0 && report.items.length > 0 && "it passes every test"
            : differs("score", marksOf(report, assignment), 0),
          report.failures.some((failure) => failure.example?.fault?.kind === "unbuilt") && "it does not compile",
        ],
      }),
    );
  return [...references, ...starters];
}

const withOwnTests = (folder: string, assignment: Assignment): Submission => ({
  id: basename(folder),
  student: {},
  open: async () => ({ work: withInstructorTests(await workIn(folder, assignment), assignment), holds: [], notes: [] }),
});

const itemsLost = (report: SubmissionReport, assignment: Assignment): string[] | undefined =>
  sortedOnce(report.failures.map((failure) => failure.item).filter((id) => hasPoints(assignment, id)));

/** Samples in a language that students may not use are skipped. */
async function ofSamples(assignment: Assignment): Promise<Expectation[]> {
  const folders: string[] = [];
  for (const folder of sampleFolders(assignment)) {
    // It is another right solution for students' tests to pass on, which `golden` has tried.
    if (assignment.studentsWrite && !existsSync(join(folder, VERDICT))) continue;
    const { work } = await solutionIn(folder, assignment).open();
    if (!work || assignment.languages.includes(work.language)) folders.push(folder);
  }
  return folders.map((folder) => {
    const verdict = readSettings<Verdict>(join(folder, VERDICT), "verdict").value;
    return {
      label: basename(folder),
      submission: readSubmission(folder, assignment),
      cases: "all",
      objections: (report) => [
        differs("status", report.status, verdict.status ?? "graded"),
        differs("score", marksOf(report, assignment), verdict.score),
        differs(
          "items lost",
          itemsLost(report, assignment),
          sortedOnce(verdict.loses?.filter((id) => hasPoints(assignment, id))),
        ),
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

async function ofMistakes(assignment: Assignment): Promise<Expectation[]> {
  const faulty = mistakesToCatch(assignment);
  const named = (await readMistakes(assignment, true)).filter(({ title }) => !faulty.includes(title));
  return named.flatMap(({ id, samples, also }) =>
    [...samples, ...also.filter(({ work }) => assignment.languages.includes(work.language))].map(
      ({ label, work }): Expectation => ({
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
