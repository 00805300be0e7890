import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { groupBy } from "../../text/group-by.ts";
import { firstFew } from "../../text/lists.ts";
import { readSheet } from "../../text/sheet.ts";
import type { Reject } from "../../text/time.ts";
import { standing, withoutRepeats } from "./conflicts.ts";
import type { Decision, Rubric } from "./decision.ts";
import { sheetsIn, unreadIn } from "./folder.ts";
import { readRuling } from "./ruling.ts";
import { HEADINGS, markerOf, markersIn, tableIn, type Written, workIn, writtenIn } from "./sheet.ts";
import type { FindStudent } from "./students.ts";

const MOST_PROBLEMS = 20;

/** The student id of "deduction" rows, which belong to no student. */
export const WHOLE_CLASS = "";

export const isForWholeClass = ({ decision }: Pick<Written, "decision">): boolean =>
  decision.toLowerCase() === "deduction";

/** What rows are checked against. */
export interface Course {
  rubric: Rubric;
  findStudent: FindStudent;
}

export type Entry = Decision & { student: string; written: Written };

/** Gives staff a file to start from. A folder that is already there is theirs, and is left alone. */
export function startDecisions(folder: string): void {
  if (existsSync(folder)) return;
  mkdirSync(folder);
  writeFileSync(join(folder, "decisions.csv"), `${HEADINGS.slice(0, 5).join(",")}\r\n`, { flag: "wx" });
}

/** A "match" row only says which gradebook row gets the mark. */
export const affectsResult = ({ subject }: Decision): boolean => subject !== "match";

/** Gives the decisions in force for a student's id. */
export function readDecisions(folder: string, course: Course): (id: string) => Decision[] {
  const byStudent = groupBy(readEntries(folder, course).filter(affectsResult), ({ student }) => student);
  const deductions = standing(byStudent.get(WHOLE_CLASS) ?? []);
  return (id) => inForce(byStudent.get(id) ?? [], deductions);
}

/** Reports all bad rows together, so that staff can fix them in one go. */
export function readEntries(folder: string, course: Course): Entry[] {
  const problems: string[] = [];
  const written = sheetsIn(folder).flatMap((name) =>
    collecting(problems, () => {
      const { rows, headings } = tableIn(readSheet(join(folder, name)), join(folder, name));
      return rows.map((row) => ({ name, line: row.line, cells: writtenIn(row, headings) }));
    }),
  );
  const entries = written.flatMap(({ name, line, cells }) =>
    collecting(problems, () => [readEntry(cells, name, line, course, rejectAt(join(folder, name), line))]),
  );
  problems.push(...unreadIn(folder, chosenFilesIn(written.map(({ cells }) => cells))));
  if (problems.length) throw new InputError(fewProblems(problems).join("\n"));
  return entries;
}

export const fewProblems = (problems: readonly string[]): string[] =>
  firstFew(problems, MOST_PROBLEMS, (count) => `And ${count} more.`);

export const chosenFilesIn = (rows: readonly Written[]): string[] =>
  rows.flatMap(({ decision, value }) => (decision.toLowerCase() === "files" && value) || []);

export const rejectAt =
  (path: string, line: number): Reject =>
  (cause) => {
    throw new InputError(`${path}:${line}: ${cause}.`);
  };

export function collecting<T>(problems: string[], read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(error.message);
    return [];
  }
}

export function readEntry(written: Written, fileName: string, line: number, course: Course, reject: Reject): Entry {
  const isForAll = isForWholeClass(written);
  if (isForAll && written.student)
    reject('a "deduction" is for the whole class. To give it to a student, write "deduct"');
  if (!isForAll && !written.student) reject("the student is missing");
  if (!written.decision) reject("the decision is missing");
  const student = isForAll ? WHOLE_CLASS : course.findStudent(written.student, reject);
  const overrules = markersIn(written.overrules);
  // Without "overrules", a "round" column is staff's own, and is ignored.
  const round = overrules.length === 0 ? "0" : written.round || "1";
  if (!/^\d{1,6}$/.test(round)) reject(`"${round}" is not a round. Write a whole number, or nothing`);
  return {
    ...readRuling(written, course.rubric, reject),
    row: `${fileName}:${line}`,
    marker: markerOf(fileName),
    overrules,
    round: Number(round),
    work: workIn(written.work, written.reason),
    student,
    written,
  };
}

/** One student's rows that are not overruled, with each deduction's points and sentence filled in. */
export function inForce(rows: readonly Decision[], deductions: readonly Decision[]): Decision[] {
  const filled = standing(rows).flatMap((row): Decision[] => {
    const definitions = deductions.filter(({ subject }) => subject === row.subject);
    if (row.kind !== "deduct" || definitions.length === 0) return [row];
    // If two markers define a deduction differently, every student who has it gets a conflict.
    return definitions.flatMap((one) =>
      one.kind === "deduction"
        ? { ...row, points: one.points, reason: one.reason, row: definitions.length > 1 ? one.row : row.row }
        : [],
    );
  });
  return withoutRepeats(filled);
}
