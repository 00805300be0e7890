import { uniqBy } from "es-toolkit";
import { fileOf } from "./decided.ts";
import type { Failure } from "./marking.ts";
import type { Report, SubmissionReport } from "./report.ts";

type StaffOnly =
  | "remarks"
  | "failedTests"
  | "unexplained"
  | "nearMiss"
  | "workDigest"
  | "decisions"
  | "flags"
  | "team"
  | "undecided"
  | "versions";

/** What may reach a student: nothing of a hidden case but its marks, and nothing of anyone else. */
export interface StudentReport extends Omit<SubmissionReport, "failures" | StaffOnly> {
  title: string;
  cases: Report["cases"];
  failures: Omit<Failure, "hiddenExample">[];
}

export function forStudent(report: Pick<Report, "title" | "cases">, submission: SubmissionReport): StudentReport {
  const {
    remarks,
    failedTests,
    unexplained,
    nearMiss,
    workDigest,
    decisions,
    flags,
    team,
    undecided,
    versions,
    failures,
    ...shown
  } = submission;
  const { candidates, uploadName, ...student } = submission.student;
  return {
    ...shown,
    student,
    documents: shown.documents?.filter((document) => shown.comments?.some((one) => fileOf(one, [document]))),
    title: report.title,
    cases: report.cases,
    failures: withoutHidden(failures),
  };
}

/** A group's hidden tests then all read the same, and are shown once. */
const withoutHidden = (failures: readonly Failure[]): Failure[] =>
  uniqBy(
    failures.map(({ hiddenExample: _hidden, ...failure }) => failure),
    (failure) => (failure.example ? failure : JSON.stringify(failure)),
  );
