/** Supplied files that use the student's classes are compiled as part of the work, but left out of reports. */
import type { SourceFile } from "../../assignment/assignment.ts";
import { ranked, type Work } from "../work.ts";

const FOLDER = "(supplied)/";

export const isGiven = (path: string): boolean => path.startsWith(FOLDER);

export function withGiven(work: Work, dependents: readonly SourceFile[]): Work {
  if (dependents.length === 0) return work;
  const given = dependents.map(({ path, text }) => ({ path: FOLDER + path, location: path, text, tier: -1 }));
  return { ...work, files: [...given, ...work.files], ranks: [...given, ...ranked(work)] };
}
