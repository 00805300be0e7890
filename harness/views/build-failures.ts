import type { SubmissionReport } from "../grading/report/report.ts";

/** Graded work of which a part does not compile, with the compiler's first error. */
export const buildFailures = (submissions: readonly SubmissionReport[]): { id: string; error: string }[] =>
  submissions.flatMap(({ id, status, awaitsMarking, failures }) => {
    const fault = failures.map(({ example }) => example?.fault).find((one) => one?.kind === "unbuilt" && one.place);
    // A sentence comes first, and the further lines of an error are indented.
    const [error] = fault?.message.split(/\n(?=\S)/).slice(1) ?? [];
    return (status === "graded" || awaitsMarking) && error ? [{ id, error: error.replace(/\s+/g, " ") }] : [];
  });
