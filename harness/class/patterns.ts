import type { Report, SubmissionReport } from "../grading/report/report.ts";

/** The class's common mistakes: each named mistake, and groups of students with the same undiagnosed failures. */
export function classPatterns(submissions: readonly SubmissionReport[]): Pick<Report, "mistakes" | "alike"> {
  const mistakes = new Map<string, Report["mistakes"][number]>();
  const alike = new Map<string, Report["alike"][number]>();
  for (const { id: student, diagnoses, unexplained } of submissions) {
    for (const { id, title } of diagnoses) {
      const mistake = mistakes.get(id) ?? { id, title, students: [] };
      mistakes.set(id, mistake);
      if (mistake.students.at(-1) !== student) mistake.students.push(student);
    }
    for (const [part, digest] of Object.entries(unexplained)) {
      const group = alike.get(`${part} ${digest}`) ?? { part, students: [] };
      alike.set(`${part} ${digest}`, group);
      group.students.push(student);
    }
  }
  const largestFirst = (a: { students: string[] }, b: { students: string[] }): number =>
    b.students.length - a.students.length;
  return {
    mistakes: [...mistakes.values()].sort(largestFirst),
    alike: [...alike.values()].filter((group) => group.students.length > 1).sort(largestFirst),
  };
}
