import { memoize } from "es-toolkit";
import type { Assignment } from "../assignment/assignment.ts";
import type { LanguageName, Outline } from "../assignment/plugin/types.ts";
import { markedByHand, publicRubric } from "../assignment/public-rubric.ts";
import { loadSuite } from "../assignment/suite.ts";
import { GraderError, messageOf } from "../errors.ts";
import type { Found, Submission, VersionChoice } from "../intake/submission.ts";
import type { Work } from "../languages/work.ts";
import type { Isolation } from "../sandbox/choose.ts";
import { readKnownMistakes } from "./diagnose/fingerprints.ts";
import { refuseIfSolutionFails } from "./earlier-goldens.ts";
import { holdsForLosses, holdsForTampering } from "./holds/holds.ts";
import { holdsForMissingFiles } from "./holds/missing-files.ts";
import { type MarkedWork, mark } from "./mark-work.ts";
import { type Marking, rawScoreOf } from "./report/marking.ts";
import type { SubmissionReport, UnitTest } from "./report/report.ts";
import { runSuite } from "./run/run-suite.ts";
import { pointsOf, total } from "./score.ts";
import { isSafeToChange } from "./suspects/edits.ts";
import { needsSearch, type Stages, withSuspects } from "./suspects/suspects.ts";
import { testListOf } from "./test-list.ts";
import { type Workers, withWorkers } from "./workers.ts";

export interface GraderOptions {
  cases: "public" | "all";
  isolation: Isolation;
  /** A language whose compiler can start while the cases are read. */
  expected?: LanguageName;
  /** Looks for the lines behind unexplained failures, unless the assignment forbids it. */
  searches?: boolean;
}

export interface Graded {
  report: SubmissionReport;
  outlines: Outline[];
  /** Where the files differ among themselves. */
  versions?: VersionChoice[];
}

export interface Grader {
  /** The name of the sandbox in use. */
  isolation: string;
  /** Where the cases are unit tests. */
  tests?: UnitTest[];
  /** Queues for a core. A failure of the grader's becomes the status "error", and affects no other submission. */
  grade(submission: Submission, beforeSearch?: (marks: SubmissionReport) => void): Promise<Graded>;
  outline(work: Work): Promise<Outline[]>;
}

/** The whole pipeline: intake, build, run, judge, score. Compilers and sandbox last until `use` is done. */
export function withGrader<T>(
  whole: Assignment,
  options: GraderOptions,
  use: (grader: Grader) => Promise<T>,
): Promise<T> {
  const assignment = options.cases === "public" ? { ...whole, rubric: publicRubric(whole) } : whole;
  const unseen = total([pointsOf(whole), -pointsOf(assignment)]);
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

    async function grade(submission: Submission, beforeSearch?: (marks: SubmissionReport) => void): Promise<Graded> {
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
          build: workers.build,
          mark: async (one, built) => mark(one, built, loaded, await runSuite(built, loaded), knownMistakes),
        };
        const marked = await stages.mark(work, builtWork);
        found.holds.push(...holdsForTampering(build, loaded, marked.suiteResult.faults()));
        found.holds.push(...(await holdsForLosses(marked, review)));
        if (found.holds.length === 0) found.holds.push(...holdsForMissingFiles(marked));
        let { marking } = marked;
        if (
          searches &&
          needsSearch(marked) &&
          isSafeToChange(work.language, marking.sources, await workers.isolation)
        ) {
          beforeSearch?.(reportOn(submission, found, assignment, marking));
          marking = await searched(marked, stages);
        }
        const failedTests = testList?.failedIn(marked.suiteResult.results);
        const report = reportOn(submission, found, assignment, { ...marking, failedTests });
        return { report, outlines: build.outlines, versions: review?.versions };
      } catch (error) {
        const report = reportOn(submission, found, assignment);
        return { report: { ...report, status: "error", score: null, reasons: [messageOf(error)] }, outlines: [] };
      }
    }

    return use({
      isolation: await workers.isolation,
      tests: testList?.tests,
      grade: (submission, beforeSearch) => workers.inTurn(grade, submission, beforeSearch),
      outline: (work) => workers.inTurn(workers.outline, work),
    });
  };
  return withWorkers(assignment, options.isolation, withThem, options.expected);
}

/** A failure in the search is the grader's, and must cost the student nothing but the line to look at. */
const searched = (marked: MarkedWork, stages: Stages): Promise<Marking> =>
  withSuspects(marked, stages).catch((error: unknown) => ({
    ...marked.marking,
    remarks: [...marked.marking.remarks, `The search for a faulty line failed: ${messageOf(error)}`],
  }));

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
