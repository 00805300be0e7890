import { type ClassContents, nameOf, type Summary } from "../../contents.ts";

/** A line of the table of students. */
export interface Row {
  /** Its place in the report. */
  index: number;
  name: string;
  work: Summary;
  mistakes: string[];
  searchable: string;
}

/** The students behind a bar or a count. */
export interface Group {
  title: string;
  students: readonly string[];
}

export interface Choice {
  search: string;
  group?: Group;
  column: Column;
  isDescending: boolean;
}

export type Standing = Summary["status"] | "absent" | "flagged" | "late" | "adjusted";

/** The one word that matters most about a submission. */
export function standingOf({ status, absent, flags, daysLate, adjusted }: Summary): Standing {
  if (status !== "graded") return absent ? "absent" : status;
  if (flags?.length) return "flagged";
  if (daysLate) return "late";
  return adjusted ? "adjusted" : "graded";
}

const collator = new Intl.Collator(undefined, { numeric: true });

const ORDERS = {
  Student: (a, b) => collator.compare(a.name, b.name),
  Mark: (a, b) => (a.work.score ?? 0) - (b.work.score ?? 0),
  Status: (a, b) => collator.compare(standingOf(a.work), standingOf(b.work)),
  Language: (a, b) => collator.compare(a.work.language ?? "", b.work.language ?? ""),
  Mistakes: (a, b) =>
    a.mistakes.length - b.mistakes.length || collator.compare(a.mistakes[0] ?? "", b.mistakes[0] ?? ""),
} satisfies Record<string, (a: Row, b: Row) => number>;

export type Column = keyof typeof ORDERS;

export const COLUMNS = Object.keys(ORDERS) as Column[];

const folded = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function rowsOf({ submissions, mistakes }: ClassContents): Row[] {
  const titles = new Map<string, string[]>(submissions.map(({ id }) => [id, []]));
  for (const { title, students } of mistakes) for (const id of students) titles.get(id)?.push(title);
  return submissions.map((work, index) => {
    const own = [
      ...(titles.get(work.id) ?? []),
      ...(work.suspects ?? []).map(({ file, line }) => `A slip at ${file}:${line}`),
    ];
    const { name, lmsId, email } = work.student;
    const words = [work.id, name, lmsId, email, work.status, standingOf(work), work.language, ...own];
    return { index, name: nameOf(work), work, mistakes: own, searchable: folded(words.join(" ")) };
  });
}

export function chosenRows(rows: readonly Row[], { search, group, column, isDescending }: Choice): Row[] {
  const words = folded(search).split(/[\s,]+/);
  const members = group && new Set(group.students);
  // No mark is not a low mark: such work comes last in both directions.
  const unmarked = (row: Row): number => Number(column === "Mark" && row.work.score === null);
  return rows
    .filter((row) => (members?.has(row.work.id) ?? true) && words.every((word) => row.searchable.includes(word)))
    .sort(
      (a, b) => unmarked(a) - unmarked(b) || (isDescending ? -1 : 1) * ORDERS[column](a, b) || ORDERS.Student(a, b),
    );
}
