/** What `new --students-write` adds to an assignment. */
import type { Assignment, Item } from "../../assignment/assignment.ts";
import { STUDENT_TESTS } from "../../assignment/student-tests.ts";
import { pointsOf } from "../../grading/score.ts";

export const STUDENTS_WRITE = ["tests", "both"] as const;

const FULL_MARKS = 100;

/** `forCode` is the rubric of the instructor's tests. Beside it, the students' tests are worth as much again. */
export function rubricWithTests(forCode: readonly Item[], studentsWrite: Assignment["studentsWrite"]): Item[] {
  if (!studentsWrite) return [...forCode];
  const code = studentsWrite === "both" ? [...forCode] : [];
  const group = { id: STUDENT_TESTS, title: "Your tests catch the faulty versions", check: STUDENT_TESTS };
  const points = pointsOf({ rubric: code }) || FULL_MARKS;
  return [...code, { id: STUDENT_TESTS, title: "Your tests", points, groups: [group] }];
}

/** The rubric where no test carries points. */
export function equalWeights(studentsWrite?: Assignment["studentsWrite"]): Item[] {
  const title = studentsWrite ? "Your code" : "Tests";
  const points = studentsWrite ? FULL_MARKS / 2 : FULL_MARKS;
  const groups = [{ id: "tests", title: studentsWrite ? "Your code passes the course's tests" : title }];
  return [{ id: "tests", title, points, groups }];
}

export function taskOf(entries: string, language: string, studentsWrite: Assignment["studentsWrite"]): string {
  const marking =
    "Your tests are run on a right solution and on faulty versions of it. They earn the share of the faulty versions that they catch. A test that fails on the right solution catches nothing.";
  if (studentsWrite === "tests") return `Write unit tests for ${entries} in ${language}.\n\n${marking}`;
  if (studentsWrite === "both") return `Write ${entries} in ${language}, and unit tests for it.\n\n${marking}`;
  return `Write ${entries} in ${language}, so that the tests in \`public/\` pass.`;
}
