import { groupBy } from "../../../../text/group-by.ts";
import { someNamesOf, testTallies } from "../../../test-tallies.ts";
import { type ClassContents, idBeside, nameOf, type Summary } from "../../contents.ts";
import { folded, isAdjusted, matcherFor, type Searchable, searchableOf } from "./search.ts";

/** A line of the table of students. */
export interface Row {
  /** Its index in the report's `submissions`. */
  index: number;
  name: string;
  /** The name, with the id where another student has that name too. */
  label: string;
  work: Summary;
  mistakes: string[];
  searchable: Searchable;
}

/** The students behind a bar or a count. */
export interface Group {
  /** Identifies the group in the URL. */
  key: string;
  title: string;
  students: readonly string[];
}

export interface Choice {
  search: string;
  /** The key of a group. */
  group?: string;
  column: Column;
  isDescending: boolean;
}

export type Standing = Summary["status"] | "absent" | "unmarked" | "flagged" | "late" | "adjusted";

/** The word for the Status column: the most important one that applies. */
export function standingOf(work: Summary): Standing {
  const { status, absent, awaitsMarking, flags, daysLate } = work;
  if (status !== "graded" && !awaitsMarking) return absent ? "absent" : status;
  if (flags?.length) return "flagged";
  if (awaitsMarking) return "unmarked";
  if (daysLate) return "late";
  return isAdjusted(work) ? "adjusted" : "graded";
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

export function rowsOf(report: ClassContents): Row[] {
  const { submissions, mistakes } = report;
  const tallies = testTallies(report);
  const testNames = tallies.map(({ name }) => folded(name));
  const titles = new Map<string, string[]>(submissions.map(({ id }) => [id, []]));
  for (const { title, students } of mistakes) for (const id of students) titles.get(id)?.push(title);
  const namesakes = groupBy(submissions, nameOf);
  return submissions.map((work, index) => {
    const own = [
      ...(titles.get(work.id) ?? []),
      ...(work.suspects ?? []).map(({ file, line }) => `Likely mistake at ${file}:${line}`),
    ];
    const name = nameOf(work);
    const label = namesakes.get(name)?.length === 1 ? name : `${name} (${idBeside(name, work.id)})`;
    const { failedTests = [] } = work;
    const failed = failedTests.flatMap((test) => tallies[test] ?? []);
    const searchable = searchableOf(
      work,
      [...own, report.buildErrors[work.id] ?? ""],
      failedTests.flatMap((test) => testNames[test] ?? []),
    );
    const fails = failed.length > 0 ? [`Fails ${someNamesOf(failed)}`] : [];
    return { index, name, label, work, mistakes: [...own, ...fails], searchable };
  });
}

export function chosenRows(rows: readonly Row[], { search, column, isDescending }: Choice, group?: Group): Row[] {
  const matches = matcherFor(search);
  const members = group && new Set(group.students);
  // No mark is not a low mark: such work comes last in both directions.
  const unmarked = (row: Row): number => Number(column === "Mark" && row.work.score === null);
  return rows
    .filter((row) => (members?.has(row.work.id) ?? true) && matches(row.searchable))
    .sort(
      (a, b) => unmarked(a) - unmarked(b) || (isDescending ? -1 : 1) * ORDERS[column](a, b) || ORDERS.Student(a, b),
    );
}
