import type { SubmissionReport } from "../grading/report/report.ts";

/** The graded submissions that have a part which does not compile, each with the compiler's first error. */
export const buildFailures = (submissions: readonly SubmissionReport[]): { id: string; error: string }[] =>
  submissions.flatMap(({ id, status, awaitsMarking, failures }) => {
    const fault = failures.map(({ example }) => example?.fault).find((one) => one?.kind === "unbuilt" && one.place);
    // The message is our own sentence, then the compiler's errors. An error's later lines are indented.
    const [error] = fault?.message.split(/\n(?=\S)/).slice(1) ?? [];
    return (status === "graded" || awaitsMarking) && error ? [{ id, error: error.replace(/\s+/g, " ") }] : [];
  });
