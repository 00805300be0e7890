import type { Assignment } from "../assignment/assignment.ts";
import { fingerprint } from "../copying/fingerprints.ts";
import { findSimilar } from "../copying/leads.ts";
import type { Compared } from "../copying/rank.ts";
import { applyDecisions } from "../decisions/apply.ts";
import { describePolicy } from "../decisions/lateness.ts";
import { reviewDecisions } from "../decisions/review.ts";
import type { Grader } from "../grader.ts";
import type { Found } from "../intake/submission.ts";
import { classPatterns } from "../report/patterns.ts";
import { startProgress } from "../report/progress.ts";
import type { Report, SubmissionReport } from "../report/report.ts";
import { digestOf } from "./names.ts";
import type { Plan, Task } from "./plan.ts";

export interface MarkedClass {
  report: Report;
  /** Those that this run graded. */
  regraded: SubmissionReport[];
  /** Whether the grader failed on any of them, even one that has a mark by hand. */
  failed: boolean;
  notices: string[];
}

interface Marked {
  submission: SubmissionReport;
  compared?: Compared;
  failed: boolean;
}

/** `carried` are the last report's submissions, where this run is to replace only some of them. */
export async function markClass(
  grader: Grader,
  assignment: Assignment,
  plan: Plan,
  carried: readonly SubmissionReport[],
): Promise<MarkedClass> {
  const before = new Map(plan.before?.submissions.map((submission) => [submission.id, submission]));
  const progress = startProgress("Grading", plan.tasks.length);
  const marked = await Promise.all(
    plan.tasks.map((task) => markOne(grader, task, before.get(task.submission.id)).finally(progress.advance)),
  ).finally(progress.finish);

  const regraded = marked.map(({ submission }) => submission);
  const submissions = [...new Map([...carried, ...regraded].map((submission) => [submission.id, submission])).values()];
  const fresh = new Map(marked.map((one) => [one.submission.id, one]));
  const sameCode = ({ id, sources }: SubmissionReport): boolean =>
    JSON.stringify(sources) === JSON.stringify(before.get(id)?.sources);
  const students = submissions.map((submission) => fresh.get(submission.id)?.compared ?? submission);
  const { similar, gaps } =
    carried.length > 0 && regraded.every(sameCode)
      ? { similar: plan.before?.similar ?? [], gaps: [] }
      : await findSimilar(students, plan.outside, assignment, (work) => grader.outline(work));
  const { policy } = plan.settings;
  const report: Report = {
    version: 1,
    assignment: assignment.name,
    title: assignment.title,
    cases: "all",
    isolation: grader.isolation,
    ...(policy && { lateness: describePolicy(policy) }),
    submissions,
    ...classPatterns(submissions),
    similar,
  };
  return { report, regraded, failed: marked.some(({ failed }) => failed), notices: gaps };
}

async function markOne(grader: Grader, task: Task, before: SubmissionReport | undefined): Promise<Marked> {
  const { submission, circumstances } = task;
  let opened: Pick<SubmissionReport, "workDigest"> = {};
  const open = async (): Promise<Found> => {
    const found = await submission.open();
    opened = { workDigest: digestOf(JSON.stringify(found.work ?? found.holds)) };
    return found;
  };
  const { report, outlines } = await grader.grade({ ...submission, open });
  const remarks = [...task.remarks, ...report.remarks];
  const found = { ...report, ...opened, remarks, ...(submission.absent && { absent: true }) };
  const { id: name, language } = report;
  return {
    submission: { ...applyDecisions(found, circumstances), ...reviewDecisions(found, before, circumstances) },
    compared: language && outlines.length ? { name, language, prints: fingerprint(outlines) } : undefined,
    failed: report.status === "error",
  };
}
