/** How far the marking of a class has come. */
import { uniq } from "es-toolkit";
import type { SubmissionReport } from "../../grading/report/report.ts";
import type { Progress, Settings } from "../../views/pages/marking.ts";
import { type Decision, findAll, type Rubric } from "../decisions/decision.ts";

export interface StudentMarking {
  /** The student's position in the report. */
  index: number;
  /** The student's position in the order of arrival, which decides their part of the class. */
  arrival: number;
  result: SubmissionReport;
  /** Absent where there is nothing to mark. */
  isMarked?: boolean;
  markers: string[];
  deducted: string[];
}

export function markingOf(
  result: SubmissionReport,
  decisions: Decision[],
  { manual }: Rubric,
): Omit<StudentMarking, "index" | "arrival"> {
  // Extra credit need not be marked, unless there are no other items to mark.
  const wanted = manual.some(({ extra }) => !extra) ? manual.filter(({ extra }) => !extra) : manual;
  const marks = result.byHand?.filter(({ id }) => wanted.some((item) => item.id === id)) ?? [];
  const onItems = decisions.filter((one) => "item" in one && manual.some(({ id }) => id === one.item));
  return {
    result,
    isMarked: marks.length > 0 ? marks.every(({ score }) => score !== null) : undefined,
    markers: uniq(onItems.map(({ marker }) => marker)),
    deducted: findAll(decisions, "deduct").map(({ name }) => name),
  };
}

export function progressOf(all: readonly StudentMarking[], parts: number): Progress[] {
  const progress = Array.from({ length: parts }, () => ({ marked: 0, of: 0 }));
  for (const { arrival, isMarked } of all) {
    const part = progress[arrival % parts];
    if (!part || isMarked === undefined) continue;
    part.of++;
    part.marked += Number(isMarked);
  }
  return progress;
}

export function countOf(all: readonly StudentMarking[], names: "markers" | "deducted"): Map<string, number> {
  const counts = new Map<string, number>();
  for (const one of all) for (const name of one[names]) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** The first unmarked student of the marker's part after the open one, wrapping around at the end. */
export function nextUnmarked(
  all: readonly StudentMarking[],
  student: string | undefined,
  { part, parts }: Settings,
): StudentMarking | undefined {
  const place = all.findIndex(({ result }) => result.id === student);
  const isWanted = ({ arrival, isMarked }: StudentMarking, at: number): boolean =>
    isMarked === false && arrival % parts === part - 1 && at !== place;
  return all.find((one, at) => at > place && isWanted(one, at)) ?? all.find(isWanted);
}
