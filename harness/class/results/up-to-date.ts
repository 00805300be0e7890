/** Brings a results folder in step with its decisions. Nothing is run, and the download is not needed. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isEqual } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import { chosenFilesDigest } from "../decisions/attempt.ts";
import type { Decision } from "../decisions/decision.ts";
import { type Course, readDecisions } from "../decisions/read.ts";
import { areRecorded } from "../decisions/review.ts";
import { studentFinder } from "../decisions/students.ts";
import { stampAt } from "../marking/replace-file.ts";
import { classPatterns } from "../patterns.ts";
import { decide, rubricOf, type Terms } from "./decided.ts";
import { withLock } from "./lock.ts";
import { DECISIONS, REPORT, STATE } from "./names.ts";
import { homeOf } from "./placement.ts";
import { lastReport, readReport } from "./read.ts";
import { keptFiles, keptPolicy } from "./settings.ts";
import { finishSwap, replaceFiles } from "./swap.ts";
import { resultFiles } from "./write.ts";

const OUTDATED = "The decisions have changed since this earlier report.";

export const courseOf = (report: Report, assignment: Assignment): Course => ({
  rubric: rubricOf(report, assignment),
  findStudent: studentFinder(report.submissions),
});

export async function reportOf(assignment: Assignment, folder: string): Promise<Report> {
  const report = await readReport(folder);
  if (report.assignment === assignment.name) return report;
  throw new InputError(`${folder}: these are the results of "${report.assignment}", not of "${assignment.name}".`);
}

/** The students whose chosen files are no longer those that were run. */
export async function changedFilesIn(
  { submissions }: Report,
  decisionsFor: (id: string) => Decision[],
  home: string,
): Promise<Set<string>> {
  const changed = new Set<string>();
  for (const { id, undecided } of submissions.filter((one) => one.undecided?.filesDigest)) {
    const now = await chosenFilesDigest(decisionsFor(id), join(home, DECISIONS));
    if (now && now !== undecided?.filesDigest) changed.add(id);
  }
  return changed;
}

/** The report with the current decisions applied. If they change any result, the folder's files are rewritten. */
export async function upToDate(assignment: Assignment, folder: string): Promise<Report> {
  const stamp = stampAt(join(folder, REPORT));
  const report = await reportOf(assignment, folder);
  const home = homeOf(folder);
  // A report that was copied out of its results folder has no decisions to apply.
  if (!existsSync(join(home, DECISIONS)) && !existsSync(join(home, STATE))) return report;
  if (home !== folder) return withOutdatedHeld(report, assignment, home);
  const decided = await withDecisions(report, assignment, folder);
  if (decided.submissions.every((one, i) => isInStep(report.submissions[i] ?? one, one))) return report;
  return withLock(folder, async (assertHeld) => {
    finishSwap(folder);
    // Another run may have replaced the report while this one waited for the lock.
    const isSame = stamp === stampAt(join(folder, REPORT));
    const latest = isSame ? decided : await withDecisions(await reportOf(assignment, folder), assignment, folder);
    await replaceFiles(folder, new Map([...(await resultFiles(latest, assignment)), ...keptFiles(folder)]), assertHeld);
    return latest;
  });
}

async function withDecisions(report: Report, assignment: Assignment, folder: string): Promise<Report> {
  const course = courseOf(report, assignment);
  const decisionsFor = readDecisions(join(folder, DECISIONS), course);
  const changedFiles = await changedFilesIn(report, decisionsFor, folder);
  const terms: Terms = { rubric: course.rubric, policy: keptPolicy(folder, report), changedFiles };
  const submissions = report.submissions.map((one) => decide(one, decisionsFor(one.id), terms, one));
  return { ...report, submissions, ...classPatterns(submissions) };
}

/** Ignores the order of the decisions. */
function isInStep(stored: SubmissionReport, decided: SubmissionReport): boolean {
  const outcomeOf = ({ score, maxScore, reasons, decisions = [] }: SubmissionReport): unknown => [
    [score, maxScore, reasons],
    decisions.map(({ summary, reason }) => `${summary}\n${reason}`).sort(),
  ];
  return isEqual(outcomeOf(stored), outcomeOf(decided));
}

/** A report in `history/` is never rewritten, so students whose decisions have changed since are held. */
async function withOutdatedHeld(report: Report, assignment: Assignment, home: string): Promise<Report> {
  const decisionsFor = readDecisions(join(home, DECISIONS), courseOf(lastReport(home) ?? report, assignment));
  const changedFiles = await changedFilesIn(report, decisionsFor, home);
  const submissions = report.submissions.map(
    (one): SubmissionReport =>
      areRecorded(decisionsFor(one.id), one) && !changedFiles.has(one.id)
        ? one
        : { ...one, status: "held", score: null, reasons: [OUTDATED] },
  );
  return { ...report, submissions };
}
