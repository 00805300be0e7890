import { type Decision, summarize } from "../decisions/decision.ts";

/** A row as the page shows it. A deduction's name is for the files, and markers know it by its sentence. */
export function sentenceOf(row: Decision, deductions: readonly Decision[]): string {
  const made = deductions.find(({ subject }) => subject === row.subject);
  if (!made) return summarize(row);
  if (made.kind !== "deduction") return "a deduction that has been deleted";
  return row.kind === "none" ? `taken back: ${made.reason}` : `−${made.points} ${made.reason}`;
}
