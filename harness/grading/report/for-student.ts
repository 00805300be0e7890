import { omit, uniqBy } from "es-toolkit";
import { fileOf } from "./decided.ts";
import type { Failure } from "./marking.ts";
import type { Report, SubmissionReport } from "./report.ts";

const ANALYSIS = [
  "remarks",
  "failedTests",
  "unexplained",
  "nearMiss",
  "counterexample",
  "differsOn",
  "searchDigest",
] as const;
const STAFF_ONLY = [...ANALYSIS, "workDigest", "decisions", "flags", "team", "undecided", "versions"] as const;

/** What may reach a student: nothing of a hidden case but its marks, and nothing of anyone else. */
export interface StudentReport extends Omit<SubmissionReport, "failures" | (typeof STAFF_ONLY)[number]> {
  title: string;
  cases: Report["cases"];
  failures: Omit<Failure, "hiddenExample">[];
}

export function forStudent(report: Pick<Report, "title" | "cases">, submission: SubmissionReport): StudentReport {
  const shown = omit(submission, STAFF_ONLY);
  return {
    ...shown,
    student: omit(shown.student, ["candidates", "uploadName"]),
    documents: shown.documents?.filter((document) => shown.comments?.some((one) => fileOf(one, [document]))),
    title: report.title,
    cases: report.cases,
    failures: withoutHidden(shown.failures),
  };
}

/** A group's hidden tests then all read the same, and are shown once. */
const withoutHidden = (failures: readonly Failure[]): Failure[] =>
  uniqBy(
    failures.map(({ hiddenExample: _hidden, ...failure }) => failure),
    (failure) => (failure.example ? failure : JSON.stringify(failure)),
  );
