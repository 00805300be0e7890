import type { SimilarGroup } from "../grading/report/report.ts";

export const groupTitle = ({ kind, students }: SimilarGroup): string =>
  kind === "identical" ? `${students.length} identical submissions` : `Code that ${students.length} students share`;
