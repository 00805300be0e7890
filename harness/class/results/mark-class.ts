import type { Assignment } from "../../assignment/assignment.ts";
import type { Grader } from "../../grading/grader.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import { compareText } from "../../text/compare.ts";
import { count } from "../../text/lists.ts";
import { progressOf, showProgress } from "../../views/progress.ts";
import type { Compared } from "../copying/hashes.ts";
import { findSimilar } from "../copying/leads.ts";
import { find } from "../decisions/decision.ts";
import { describePolicy } from "../decisions/policy.ts";
import { classPatterns } from "../patterns.ts";
import { arrivalsAfter } from "./arrivals.ts";
import { asGraded, decide } from "./decided.ts";
import type { Plan, Task } from "./plan.ts";
import { type MarkedVersion, runTask, storedOf } from "./run-task.ts";
import { searchesFor } from "./searches.ts";

export interface GradedClass {
  report: Report;
  /** The submissions that this run graded, or applied the decisions to. */
  regraded: SubmissionReport[];
  /** Whether the grader failed on any of them, even one that has a mark by hand. */
  failed: boolean;
  notices: string[];
}

interface MarkedTask {
  task: Task;
  versions: [MarkedVersion, ...MarkedVersion[]];
  compared?: Compared;
}

/** `save` gets the report as soon as it has every mark, if searches are still to come, and again as they go on. */
export async function markClass(
  grader: Grader,
  assignment: Assignment,
  plan: Plan,
  save?: (report: Report) => Promise<void>,
): Promise<GradedClass> {
  const before = new Map(plan.before?.submissions.map((submission) => [submission.id, submission]));
  const { policy } = plan.settings;
  const searches = searchesFor(plan, assignment);
  const total = plan.tasks.filter(({ kept }) => !kept).length;
  const advance = progressOf(`Grading ${count(total, "submission")}`, total);
  const marked = await Promise.all(
    plan.tasks.map(async (task): Promise<MarkedTask> => {
      if (task.kept) return { task, versions: [{ result: task.kept }] };
      const { versions, compared } = await runTask(grader, task).finally(advance);
      for (const version of versions) searches.recall(version);
      return { task, versions, compared };
    }),
  );

  const decided = ({ task, versions }: MarkedTask): SubmissionReport => {
    const stored = storedOf(versions);
    const { status, reasons } = stored.undecided ?? stored;
    const undecided = { status, reasons, ...task.origin };
    return decide({ ...stored, undecided }, task.decisions, { rubric: assignment, policy }, before.get(stored.id));
  };
  const withCarried = (regraded: readonly SubmissionReport[]): SubmissionReport[] =>
    [...plan.carried, ...regraded].sort((a, b) => compareText(a.id, b.id));

  showProgress("Looking for similar code");
  const unsearched = marked.map(decided);
  const compared = new Map(marked.map((one) => [one.versions[0].result.id, one.compared]));
  const sameCode = ({ id, sources }: SubmissionReport): boolean =>
    JSON.stringify(sources) === JSON.stringify(before.get(id)?.sources);
  const students = withCarried(unsearched).map((one) => ({ ...asGraded(one), compared: compared.get(one.id) }));
  const { similar, gaps } =
    plan.isOneStudent && plan.before && unsearched.every(sameCode)
      ? { similar: plan.before.similar, gaps: [] }
      : await findSimilar(students, plan.outside, assignment, (work) => grader.outline(work));
  const reportOn = (regraded: readonly SubmissionReport[]): Report => {
    const submissions = withCarried(regraded);
    return {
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
  };

  // The mark of an accepted near miss depends on its search.
  const isUrgent = ({ task }: MarkedTask): boolean => find(task.decisions, "accept") !== undefined;
  const waiting = marked.flatMap((one) => one.versions.map((version) => ({ version, isUrgent: isUrgent(one) })));
  await searches.runAll(
    waiting,
    () => grader.peersAmong(students),
    save && (() => save(reportOn(marked.map(decided)))),
  );

  const regraded = marked.map(decided);
  const failed = marked.some(
    ({ task, versions }, i) => !task.kept && [versions[0].result.status, regraded[i]?.status].includes("error"),
  );
  return { report: reportOn(regraded), regraded, failed, notices: gaps };
}
