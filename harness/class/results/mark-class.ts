import type { Assignment } from "../../assignment/assignment.ts";
import type { Grader } from "../../grading/grader.ts";
import type { Report, SubmissionReport } from "../../grading/report.ts";
import type { Found } from "../../intake/submission.ts";
import { compareText } from "../../text/compare.ts";
import { startProgress } from "../../views/progress.ts";
import { hashCode } from "../copying/hashes.ts";
import { findSimilar } from "../copying/leads.ts";
import type { Compared } from "../copying/rank.ts";
import { applyDecisions } from "../decisions/apply.ts";
import { describePolicy } from "../decisions/policy.ts";
import { reviewDecisions } from "../decisions/review.ts";
import { classPatterns } from "../patterns.ts";
import { digestOf } from "./names.ts";
import type { Plan, Task } from "./plan.ts";

export interface MarkedClass {
  report: Report;
  /** Those that this run graded, or applied the decisions to. */
  regraded: SubmissionReport[];
  /** Whether the grader failed on any of them, even one that has a mark by hand. */
  failed: boolean;
  notices: string[];
}

interface Automatic {
  /** Before decisions and lateness. */
  found: SubmissionReport;
  compared?: Compared;
}

interface Marked {
  submission: SubmissionReport;
  compared?: Compared;
  failed: boolean;
}

export async function markClass(grader: Grader, assignment: Assignment, plan: Plan): Promise<MarkedClass> {
  const before = new Map(plan.before?.submissions.map((submission) => [submission.id, submission]));
  const progress = startProgress("Grading", plan.tasks.filter(({ found }) => !found).length);
  const marked = await Promise.all(
    plan.tasks.map(async (task): Promise<Marked> => {
      const { found, compared }: Automatic = task.found
        ? { found: task.found }
        : await gradeOne(grader, task).finally(progress.advance);
      const submission = decide(found, task, before.get(found.id));
      return { submission, compared, failed: !task.found && found.status === "error" };
    }),
  ).finally(progress.finish);

  const regraded = marked.map(({ submission }) => submission);
  const submissions = [...plan.carried, ...regraded].sort((a, b) => compareText(a.id, b.id));
  const fresh = new Map(marked.map((one) => [one.submission.id, one]));
  const sameCode = ({ id, sources }: SubmissionReport): boolean =>
    JSON.stringify(sources) === JSON.stringify(before.get(id)?.sources);
  const students = submissions.map((submission) => fresh.get(submission.id)?.compared ?? submission);
  const { similar, gaps } =
    plan.isOneStudent && plan.before && regraded.every(sameCode)
      ? { similar: plan.before.similar, gaps: [] }
      : await findSimilar(students, plan.outside, assignment, (work) => grader.outline(work));
  const { policy } = plan.settings;
  const report: Report = {
    version: 1,
    assignment: assignment.name,
    title: assignment.title,
    cases: "all",
    isolation: grader.isolation,
    ...(policy && { lateness: describePolicy(policy) }),
    assignmentDigest: plan.assignmentDigest,
    submissions,
    ...classPatterns(submissions),
    similar,
  };
  return { report, regraded, failed: marked.some(({ failed }) => failed), notices: gaps };
}

async function gradeOne(grader: Grader, task: Task): Promise<Automatic> {
  const { submission } = task;
  let opened: Pick<SubmissionReport, "workDigest"> = {};
  const open = async (): Promise<Found> => {
    const found = await submission.open();
    const work = found.work && { ...found.work, ranks: undefined, data: undefined };
    opened = { workDigest: digestOf(JSON.stringify(work ?? found.holds)) };
    return found;
  };
  const { report, outlines } = await grader.grade({ ...submission, open });
  const remarks = [...task.remarks, ...report.remarks];
  const { id: name, language } = report;
  const { team, absent } = submission;
  return {
    found: { ...report, ...opened, remarks, team, ...(absent && { absent }) },
    compared: language && outlines.length ? { name, language, team, code: hashCode(outlines) } : undefined,
  };
}

function decide(found: SubmissionReport, task: Task, before: SubmissionReport | undefined): SubmissionReport {
  const review = reviewDecisions(found, before, task.circumstances);
  const flags = [...task.flags, ...(review.flags ?? [])];
  return {
    ...applyDecisions(found, task.circumstances),
    ...review,
    ...(flags.length > 0 && { flags }),
    undecided: { status: found.status, reasons: found.reasons, ...task.origin },
  };
}
