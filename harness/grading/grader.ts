import { memoize } from "es-toolkit";
import type { Assignment } from "../assignment/assignment.ts";
import { readGenerated } from "../assignment/generated/cases.ts";
import type { LanguageName, Outline } from "../assignment/plugin/types.ts";
import { markedByHand, publicRubric } from "../assignment/public-rubric.ts";
import { withoutTestsItem } from "../assignment/student-tests.ts";
import { loadSuite } from "../assignment/suite.ts";
import { GraderError, messageOf } from "../errors.ts";
import type { Found, Submission } from "../intake/submission.ts";
import type { Work } from "../languages/work.ts";
import type { Isolation } from "../sandbox/choose.ts";
import type { CaseResult } from "./case-result.ts";
import { readKnownMistakes } from "./diagnose/fingerprints.ts";
import { type Findings, type FollowUp, followUpOf, type Peers, peersAmong } from "./follow-up.ts";
import type { Graded } from "./graded.ts";
import { holdsForLosses, holdsForTampering } from "./holds/holds.ts";
import { holdsForMissingFiles } from "./holds/missing-files.ts";
import { mark } from "./mark-work.ts";
import { refuseIfSolutionFails } from "./outdated-goldens.ts";
import { type Marking, rawScoreOf } from "./report/marking.ts";
import type { SubmissionReport, UnitTest } from "./report/report.ts";
import { runSuite } from "./run/run-suite.ts";
import { pointsOf, total } from "./score.ts";
import { outlinesOfTests, withStudentTests } from "./student-tests/with-code.ts";
import { isSafeToChange } from "./suspects/edits.ts";
import type { Stages } from "./suspects/stages.ts";
import { testListOf } from "./test-list.ts";
import { type Workers, withWorkers } from "./workers.ts";

export interface GraderOptions {
  cases: "public" | "all";
  isolation: Isolation;
  /** A language whose compiler can start while the cases are read. */
  expected?: LanguageName;
  /** Looks for the lines behind unexplained failures, unless the assignment forbids it. */
  searches?: boolean;
  /** Picks wrong answers that need no second opinion. It is never given for students' work. */
  wasConfirmed?(results: readonly CaseResult[]): boolean;
}

export interface Grader {
  /** The name of the sandbox in use. */
  isolation: string;
  /** Where the cases are unit tests. */
  tests?: UnitTest[];
  /** Queues for a core. A failure of the grader's becomes the status "error", and affects no other submission. */
  mark(submission: Submission): Promise<Graded>;
  /** The same with its follow-up, for work that is not part of a class. */
  grade(submission: Submission, beforeSearch?: (marks: SubmissionReport) => void): Promise<Graded>;
  peersAmong(reports: readonly SubmissionReport[]): Promise<Peers>;
  outline(work: Work): Promise<Outline[]>;
}

/** The whole pipeline: intake, build, run, judge, score. Compilers and sandbox last until `use` is done. */
export function withGrader<T>(
  whole: Assignment,
  options: GraderOptions,
  use: (grader: Grader) => Promise<T>,
): Promise<T> {
  const assignment = options.cases === "public" ? { ...whole, rubric: publicRubric(whole) } : withoutTestsItem(whole);
  const unseen = total([pointsOf(withoutTestsItem(whole)), -pointsOf(assignment)]);
  const notes = unseen > 0 ? [`${unseen} more marks come from hidden cases alone, and are not counted here.`] : [];
  if (options.cases === "public" && whole.manual.length > 0) notes.push(markedByHand(whole.manual));
  const searches = options.searches && assignment.search !== false;
  const withThem = async (workers: Workers): Promise<T> => {
    const suite = loadSuite(assignment, options.cases).then(async (loaded) => {
      await refuseIfSolutionFails(assignment, loaded, workers);
      return loaded;
    });
    // A missing golden is each submission's error. A malformed input stops the run.
    const readable = await suite.catch((error: unknown) => {
      if (!(error instanceof GraderError)) throw error;
    });
    const testList = readable ? testListOf(assignment, readable) : undefined;
    const knownMistakes = memoize(() => readKnownMistakes(assignment));

    const generated = searches ? readGenerated(assignment) : [];

    async function markCode(submission: Submission): Promise<Graded> {
      let found: Found = { holds: [], notes: [] };
      try {
        found = await submission.open();
        if (!found.work) return { report: reportOn(submission, found, assignment), outlines: [] };
        const { work } = found;
        const builtWork = await workers.build(work);
        const { build } = builtWork;
        const review = found.review?.(build.uses);
        found = {
          work,
          holds: [...found.holds, ...(review?.holds ?? [])],
          notes: [...found.notes, ...(review?.notes ?? []), ...build.notes, ...notes],
        };
        const loaded = await suite;
        const stages: Stages = {
          suite: loaded,
          generated,
          build: workers.build,
          mark: async (one, built) =>
            mark(one, built, loaded, await runSuite(built, loaded, options.wasConfirmed), knownMistakes, workers.build),
        };
        const marked = await stages.mark(work, builtWork);
        const onRuns = loaded.judge.notesOn?.(marked.suiteResult.runs.map(({ run }) => run.trace)) ?? [];
        found.notes.push(...onRuns);
        const remarks = [...marked.marking.remarks, ...onRuns];
        found.holds.push(...holdsForTampering(build, loaded, marked.suiteResult.faults()));
        found.holds.push(...(await holdsForLosses(marked, review)));
        if (found.holds.length === 0) found.holds.push(...holdsForMissingFiles(marked));
        const isFollowed = searches && isSafeToChange(work.language, marked.marking.sources, await workers.isolation);
        const { differsOn, followUp } = isFollowed ? await followUpOf(marked, stages) : {};
        const failedTests = testList?.failedIn(marked.suiteResult.results);
        return {
          report: reportOn(submission, found, assignment, { ...marked.marking, remarks, differsOn, failedTests }),
          outlines: build.outlines,
          versions: review?.versions,
          followUp: followUp && inTurn(followUp, workers),
        };
      } catch (error) {
        const report = reportOn(submission, found, assignment);
        return { report: { ...report, status: "error", score: null, reasons: [messageOf(error)] }, outlines: [] };
      }
    }

    const markOne = withStudentTests(markCode, whole, options.cases, workers);
    const outline = async (work: Work): Promise<Outline[]> => [
      ...(assignment.studentsWrite === "tests" ? [] : await workers.outline(work)),
      ...(await outlinesOfTests(work, assignment, workers)),
    ];

    return use({
      isolation: await workers.isolation,
      tests: testList?.tests,
      mark: (submission) => workers.inTurn(markOne, submission),
      async grade(submission, beforeSearch) {
        const { followUp, ...graded } = await workers.inTurn(markOne, submission);
        if (followUp?.isSearch) beforeSearch?.(graded.report);
        return followUp ? { ...graded, report: withFindings(graded.report, await followUp.run()) } : graded;
      },
      peersAmong: (reports) => peersAmong(reports, assignment, workers.build),
      outline: (work) => workers.inTurn(outline, work),
    });
  };
  return withWorkers(assignment, options.isolation, withThem, options.expected);
}

const inTurn = ({ isSearch, run }: FollowUp, workers: Workers): FollowUp => ({
  isSearch,
  run: (peers) => workers.inTurn(run, peers),
});

export const withFindings = (report: SubmissionReport, { remarks = [], ...findings }: Findings): SubmissionReport => ({
  ...report,
  ...findings,
  remarks: [...report.remarks, ...remarks],
});

function reportOn(
  { id, student, submittedAt }: Submission,
  found: Found,
  assignment: Assignment,
  marking?: Marking,
): SubmissionReport {
  const isGraded = marking !== undefined && found.holds.length === 0;
  return {
    id,
    student,
    language: found.work?.language ?? null,
    status: isGraded ? "graded" : "held",
    reasons: found.holds,
    score: isGraded ? rawScoreOf(marking) : null,
    maxScore: pointsOf(assignment),
    notes: found.notes,
    submittedAt,
    entries: found.work?.entries,
    ...(marking ?? { items: [], failures: [], diagnoses: [], unexplained: {}, remarks: [], sources: [] }),
  };
}
