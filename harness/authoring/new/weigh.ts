import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { loadAssignment } from "../../languages/languages.ts";
import type { MarkedTest } from "../../languages/survey.ts";
import { asJson } from "../../text/json.ts";
import { refreshGoldens } from "../golden/golden.ts";
import { AUTOGRADING, type Classroom, rubricFromClassroom } from "./classroom.ts";
import { describeRubric, recordedTests, rubricFromMarks } from "./rubric.ts";
import { rubricFor } from "./students-write.ts";

/** Builds the rubric from the project's own points, once the goldens list the tests. `notes` describe it. */
export async function weighTests(
  assignment: Assignment,
  marked: readonly MarkedTest[],
  classroom: Classroom | undefined,
): Promise<{ assignment: Assignment; notes: string[] }> {
  const tests = recordedTests(assignment);
  const fromCommands = classroom && rubricFromClassroom(classroom, tests, assignment.layout?.tests ?? ".");
  const fromMarks = rubricFromMarks(marked, tests);
  const forCode = fromMarks ?? (fromCommands?.rubric.length ? fromCommands.rubric : undefined);
  const unused = fromMarks && classroom?.commands.length ? [`${AUTOGRADING} was ignored.`] : undefined;
  const notes = unused ?? fromCommands?.notes ?? [];
  const { studentsWrite } = assignment;
  if (!forCode || studentsWrite === "tests") {
    const source = studentsWrite ? "which you can change in assignment.json" : "shared equally among the tests";
    return { assignment, notes: [...describeRubric(assignment.rubric, source), ...notes] };
  }

  const rubric = rubricFor(studentsWrite, forCode);
  const path = join(assignment.folder, "assignment.json");
  writeFileSync(path, asJson({ ...JSON.parse(readFileSync(path, "utf8")), rubric }));
  await refreshGoldens(loadAssignment(assignment.folder), false);
  const source = fromMarks ? "from the tests' annotations" : `from ${AUTOGRADING}. Each line is all or nothing`;
  return { assignment: loadAssignment(assignment.folder), notes: [...describeRubric(rubric, source), ...notes] };
}
