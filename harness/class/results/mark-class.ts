import type { Assignment } from "../../assignment/assignment.ts";
import type { Grader } from "../../grading/grader.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import { compareText } from "../../text/compare.ts";
import { count } from "../../text/lists.ts";
import { showProgress } from "../../views/progress.ts";
import type { Compared } from "../copying/hashes.ts";
import { findSimilar } from "../copying/leads.ts";
import { describePolicy } from "../decisions/policy.ts";
import { classPatterns } from "../patterns.ts";
import { arrivalsAfter } from "./arrivals.ts";
import { asGraded, decide } from "./decided.ts";
import type { Plan } from "./plan.ts";
import { runTask } from "./run-task.ts";

export interface GradedClass {
  report: Report;
  /** The submissions that this run graded, or applied the decisions to. */
  regraded: SubmissionReport[];
  /** Whether the grader failed on any of them, even one that has a mark by hand. */
  failed: boolean;
  notices: string[];
}

interface TaskResult {
  submission: SubmissionReport;
  compared?: Compared;
  failed: boolean;
}

export async function markClass(grader: Grader, assignment: Assignment, plan: Plan): Promise<GradedClass> {
  const before = new Map(plan.before?.submissions.map((submission) => [submission.id, submission]));
  const { policy } = plan.settings;
  const terms = { rubric: assignment, policy };
  const total = plan.tasks.filter(({ kept }) => !kept).length;
  let done = 0;
  const advanceProgress = (): void => showProgress(`Grading ${count(total, "submission")}`, { done: done++, total });
  advanceProgress();
  const marked = await Promise.all(
    plan.tasks.map(async (task): Promise<TaskResult> => {
      const { stored, compared } = task.kept
        ? { stored: task.kept, compared: undefined }
        : await runTask(grader, task).finally(advanceProgress);
      const { status, reasons } = stored.undecided ?? stored;
      const undecided = { status, reasons, ...task.origin };
      const submission = decide({ ...stored, undecided }, task.decisions, terms, before.get(stored.id));
      return { submission, compared, failed: !task.kept && [status, submission.status].includes("error") };
    }),
  );
  showProgress("Looking for similar code");

  const regraded = marked.map(({ submission }) => submission);
  const submissions = [...plan.carried, ...regraded].sort((a, b) => compareText(a.id, b.id));
  const fresh = new Map(marked.map((one) => [one.submission.id, one]));
  const sameCode = ({ id, sources }: SubmissionReport): boolean =>
    JSON.stringify(sources) === JSON.stringify(before.get(id)?.sources);
  const students = submissions.map((submission) => ({
    ...asGraded(submission),
    compared: fresh.get(submission.id)?.compared,
  }));
  const { similar, gaps } =
    plan.isOneStudent && plan.before && regraded.every(sameCode)
      ? { similar: plan.before.similar, gaps: [] }
      : await findSimilar(students, plan.outside, assignment, (work) => grader.outline(work));
  const report: Report = {
    version: 1,
    assignment: assignment.name,
    title: assignment.title,
    cases: "all",
    isolation: grader.isolation,
    ...(policy && { lateness: describePolicy(policy) }),
    assignmentDigest: plan.assignmentDigest,
    tests: grader.tests,
    submissions,
    arrivals: arrivalsAfter(plan.before, submissions),
    ...classPatterns(submissions),
    similar,
  };
  return { report, regraded, failed: marked.some(({ failed }) => failed), notices: gaps };
}
