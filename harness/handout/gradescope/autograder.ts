/** What runs in Gradescope's container. */
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { isForTests } from "../../assignment/student-tests.ts";
import { loadSuite } from "../../assignment/suite.ts";
import { GraderError } from "../../errors.ts";
import { withGrader } from "../../grading/grader.ts";
import { forStudent } from "../../grading/report/for-student.ts";
import { readSubmission } from "../../intake/single.ts";
import { toolchainsFor } from "../../languages/toolchains.ts";
import { asJson } from "../../text/json.ts";
import { renderForStaff } from "../../views/feedback.ts";
import { resultsOf, type Visibility } from "./results.ts";

/** Compiles the runners while the image is built, so that no submission waits and a broken image fails early. */
export async function warmUp(assignment: Assignment): Promise<void> {
  await loadSuite(assignment, "all");
  const toolchains = toolchainsFor(assignment);
  await Promise.all(assignment.languages.map(toolchains.of)).finally(toolchains.close);
}

/** Writes results.json, and resolves to the feedback for staff. If the grader fails, throws and writes nothing. */
export async function autograde(assignment: Assignment, root: string, marks: Visibility): Promise<string> {
  const submission = { ...readSubmission(join(root, "submission"), assignment), id: "your submission" };
  const isolation = { closed: [root, join(root, "source"), join(root, "results")] };
  const gradeOn = (cases: "public" | "all") =>
    withGrader(assignment, { cases, isolation, searches: true }, async (grader) => {
      const { report } = await grader.grade(submission);
      if (report.status === "error") throw new GraderError(report.reasons.join("\n"));
      const heading = { title: assignment.title, cases };
      return { shown: forStudent(heading, report), staff: renderForStaff(heading, report), sandbox: grader.isolation };
    });
  // Students see feedback on the public cases only, and it is made before their code gets any hidden input.
  const first = assignment.studentsWrite === "tests" ? undefined : await gradeOn("public");
  const second = await gradeOn("all");

  const testsItem = assignment.rubric.find(isForTests)?.id;
  const results = resultsOf(
    { onPublic: first?.shown, onAll: second.shown, isolation: second.sandbox, testsItem },
    marks,
  );
  const path = join(root, "results", "results.json");
  writeFileSync(`${path}.part`, asJson(results));
  renameSync(`${path}.part`, path);
  return `Sandbox: ${second.sandbox}\n\n${second.staff}`;
}
