/** What `new --students-write` adds to an assignment. */
import type { Assignment, Item } from "../../assignment/assignment.ts";
import { STUDENT_TESTS } from "../../assignment/student-tests.ts";
import { pointsOf } from "../../grading/score.ts";
import { equalWeights, FULL_MARKS } from "./rubric.ts";

export const STUDENTS_WRITE = ["tests", "both"] as const;

/** `weighed` is the rubric of the instructor's tests, if they carry points. The students' tests are worth as much again. */
export function rubricFor(studentsWrite: Assignment["studentsWrite"], weighed?: Item[]): Item[] {
  if (!studentsWrite) return weighed ?? equalWeights();
  const halved = equalWeights(FULL_MARKS / 2, "code", "Your code", "Your code passes the course's tests");
  const code = studentsWrite === "both" ? (weighed ?? halved) : [];
  const group = { id: STUDENT_TESTS, title: "Your tests catch the faulty versions", check: STUDENT_TESTS };
  const points = pointsOf({ rubric: code }) || FULL_MARKS;
  return [...code, { id: STUDENT_TESTS, title: "Your tests", points, groups: [group] }];
}

export function taskOf(entries: string, language: string, studentsWrite: Assignment["studentsWrite"]): string {
  const marking =
    "Your tests are run on a right solution and on faulty versions of it. They earn the share of the faulty versions that they catch. A test that fails on the right solution catches nothing, so keep each test small: one wrong assertion costs the whole test.";
  if (studentsWrite === "tests") return `Write unit tests for ${entries} in ${language}.\n\n${marking}`;
  if (studentsWrite === "both")
    return `Write ${entries} in ${language}, and unit tests for it in a file of their own.\n\n${marking}`;
  return `Write ${entries} in ${language}, so that the tests in \`public/\` pass.`;
}
