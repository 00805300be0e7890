import { type Decision, summarize } from "../decisions/decision.ts";

/** A row as the page shows it. A deduction is shown by its sentence, since its name is only used in the files. */
export function sentenceOf(row: Decision, deductions: readonly Decision[]): string {
  const definition = deductions.find(({ subject }) => subject === row.subject);
  if (!definition) return summarize(row);
  if (definition.kind !== "deduction") return "a deduction that has been deleted";
  return row.kind === "none" ? `taken back: ${definition.reason}` : `−${definition.points} ${definition.reason}`;
}
