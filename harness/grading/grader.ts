import type { Assignment } from "../assignment/assignment.ts";
import type { LanguageName, Outline, Source } from "../assignment/plugin/types.ts";
import { publicRubric } from "../assignment/public-rubric.ts";
import { loadSuite, type Suite } from "../assignment/suite.ts";
import { GraderError, messageOf } from "../errors.ts";
import type { Found, Submission } from "../intake/submission.ts";
import type { Work } from "../languages/work.ts";
import type { Isolation } from "../sandbox/choose.ts";
import { diagnose } from "./diagnose/diagnose.ts";
import { type KnownMistake, readKnownMistakes } from "./diagnose/fingerprints.ts";
import { withBuildFaults } from "./failures.ts";
import { holdsForLosses, holdsForReaching } from "./holds.ts";
import type { CaseResult } from "./judge/case-result.ts";
import { checkPaperwork } from "./judge/paperwork.ts";
import { runSuite, type SuiteResult } from "./judge/run-suite.ts";
import { type Marking, rawScoreOf, type SubmissionReport } from "./report.ts";
import type { BuiltWork } from "./run/built-work.ts";
import { type Workers, withWorkers } from "./run/workers.ts";
import { pointsOf, score, total } from "./score.ts";

export interface GraderOptions {
  cases: "public" | "all";
  isolation: Isolation;
  /** A language whose compiler can start while the cases are read. */
  expected?: LanguageName;
}

export interface Graded {
  report: SubmissionReport;
  outlines: Outline[];
}

export interface Grader {
  /** The name of the sandbox in use. */
  isolation: string;
  /** Queues for a core. A failure of ours becomes the status "error", and touches no other submission. */
  grade(submission: Submission): Promise<Graded>;
  outline(work: Work): Promise<Outline[]>;
}

/** The way through: intake, build, run, judge, score. Compilers and sandbox last until `use` is done. */
export function withGrader<T>(
  whole: Assignment,
  options: GraderOptions,
  use: (grader: Grader) => Promise<T>,
): Promise<T> {
  const assignment = options.cases === "public" ? { ...whole, rubric: publicRubric(whole) } : whole;
  const unseen = total([pointsOf(whole), -pointsOf(assignment)]);
  const notes = unseen > 0 ? [`${unseen} more marks come from hidden cases alone, and are not counted here.`] : [];
  const withThem = async (workers: Workers): Promise<T> => {
    const suite = loadSuite(assignment, options.cases);
    // A missing golden is each submission's error. A malformed input stops the run.
    await suite.catch((error: unknown) => {
      if (!(error instanceof GraderError)) throw error;
    });
    let known: KnownMistake[] | undefined;
    const knownMistakes = (): KnownMistake[] => {
      known ??= readKnownMistakes(assignment);
      return known;
    };

    async function grade(submission: Submission): Promise<Graded> {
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
          notes: [...found.notes, ...(review?.notes ?? []), ...notes],
        };
        const suiteResult = await runSuite(builtWork, await suite);
        const marking = mark(work, builtWork, suiteResult, await suite, knownMistakes);
        found.holds.push(...holdsForReaching(build, await suite, suiteResult.faults()));
        found.holds.push(...(await holdsForLosses({ work, builtWork, marking, suiteResult, review })));
        return { report: reportOn(submission, found, assignment, marking), outlines: build.outlines };
      } catch (error) {
        const report = reportOn(submission, found, assignment);
        return { report: { ...report, status: "error", score: null, reasons: [messageOf(error)] }, outlines: [] };
      }
    }

    return use({
      isolation: await workers.isolation,
      grade: (submission) => workers.inTurn(grade, submission),
      outline: (work) => workers.inTurn(workers.outline, work),
    });
  };
  return withWorkers(assignment, options.isolation, withThem, options.expected);
}

function mark(
  work: Work,
  builtWork: BuiltWork,
  { results, publicResults }: SuiteResult,
  suite: Suite,
  known: () => KnownMistake[],
): Marking {
  const { assignment, build } = builtWork;
  const source: Source = { language: work.language, outlines: build.outlines, documents: work.documents };
  const inspection = suite.judge.inspect?.(source);
  const fromSource = [...checkPaperwork(assignment, source, work.files), ...(inspection?.findings ?? [])];
  const { items, failures: lost } = score(assignment, [...results, { visibility: "public", findings: fromSource }]);
  const failures = assignment.tests ? withBuildFaults(lost, Object.values(build.unbuilt)) : lost;
  const built = (result: CaseResult): boolean => !build.unbuilt[result.part];
  const used = new Set(build.uses.files.map(({ path }) => path));
  return {
    language: work.language,
    items,
    failures,
    ...(failures.length > 0
      ? diagnose(assignment.parts, publicResults().filter(built), known(), failures)
      : { diagnoses: [], unexplained: {} }),
    remarks: inspection?.remarks ?? [],
    sources: work.files.filter(({ path }) => used.has(path)),
  };
}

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
