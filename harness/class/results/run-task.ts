import { isEqual } from "es-toolkit";
import type { FollowUp } from "../../grading/follow-up.ts";
import type { Graded } from "../../grading/graded.ts";
import type { Grader } from "../../grading/grader.ts";
import type { SubmissionReport, Version } from "../../grading/report/report.ts";
import type { Found, Submission } from "../../intake/submission.ts";
import { digestOf } from "../../text/digest.ts";
import { type Compared, hashCode } from "../copying/hashes.ts";
import type { Task } from "./plan.ts";

const EARLIER_ATTEMPT =
  "The latest attempt was late, so an earlier one was graded. An extension makes the latest count.";

/** One version of a student's work. Its `result` is replaced when the follow-up has run. */
export interface MarkedVersion extends Version {
  followUp?: FollowUp;
}

/** The first version counts by default. */
export function storedOf([first, ...others]: readonly [Version, ...Version[]]): SubmissionReport {
  const versions = [first, ...others].map(({ files, isLatest, result }) => ({ files, isLatest, result }));
  return others.length > 0 ? { ...first.result, versions } : first.result;
}

/** Marks a student's work, and every other version or attempt that a decision could choose. */
export async function runTask(
  grader: Grader,
  { submission, latest, origin }: Task,
): Promise<{ versions: [MarkedVersion, ...MarkedVersion[]]; compared?: Compared }> {
  const graded = await gradeOnce(grader, submission);
  const remarks = origin.attempt?.isEarlier ? [EARLIER_ATTEMPT] : [];
  const versions = (await versionsIn(grader, submission, graded)).map(({ result, ...version }): MarkedVersion => {
    return { ...version, result: { ...result, remarks: [...remarks, ...result.remarks] } };
  });
  if (latest) {
    const ofLatest = await versionsIn(grader, latest, await gradeOnce(grader, latest));
    versions.push(...ofLatest.map((version) => ({ ...version, isLatest: true })));
  }
  const [first = { result: graded.report }, ...others] = versions;
  const { id: name, language, team } = first.result;
  const { outlines } = graded;
  return {
    versions: [first, ...others],
    compared: language && outlines.length ? { name, language, team, code: hashCode(outlines) } : undefined,
  };
}

async function versionsIn(grader: Grader, submission: Submission, whole: Graded): Promise<MarkedVersion[]> {
  const chosen = (whole.versions ?? []).map(async ({ taken, leftOut }): Promise<MarkedVersion> => {
    const { report, followUp } = await gradeOnce(grader, submission, leftOut);
    const files = taken.join(" + ");
    const notes = [`Of the differing files, staff chose ${files}.`, ...report.notes];
    // Choosing the files that were already shown does not count as a change to the work.
    const { workDigest } = isEqual(report.sources, whole.report.sources) ? whole.report : report;
    return { files, followUp, result: { ...report, notes, workDigest } };
  });
  return [{ result: whole.report, followUp: whole.followUp }, ...(await Promise.all(chosen))];
}

async function gradeOnce(grader: Grader, submission: Submission, leftOut?: readonly string[]): Promise<Graded> {
  let opened: Pick<SubmissionReport, "workDigest" | "documents"> = {};
  const open = async (): Promise<Found> => {
    const found = await submission.open(leftOut);
    const work = found.work && { ...found.work, ranks: undefined, data: undefined };
    const documents = found.toRead?.length ? found.toRead : undefined;
    opened = { workDigest: digestOf(JSON.stringify(work ?? found.holds)), documents };
    return found;
  };
  const graded = await grader.mark({ ...submission, open });
  const { team, absent } = submission;
  return { ...graded, report: { ...graded.report, ...opened, team, ...(absent && { absent }) } };
}
