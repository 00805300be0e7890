import { memoize } from "es-toolkit";
import { InputError } from "../../errors.ts";
import { squash } from "../../text/compare.ts";
import { type Row, readSheet, type Sheet, withinHeader } from "../../text/sheet.ts";
import { readBlackboard } from "../blackboard/gradebook.ts";
import { readBrightspace } from "../brightspace/gradebook.ts";
import { readCanvas } from "../canvas/gradebook.ts";
import { readMoodle } from "../moodle/gradebook.ts";
import { type Gradebook, type Header, PLATFORM_TITLES, type Roster } from "./gradebook.ts";
import { readPlainRoster } from "./plain-roster.ts";

const MOST_ROWS_ABOVE_HEADER = 20;
const LONGEST_HEADING = 1000;

const GRADEBOOKS =
  "  Canvas's gradebook export (Student, ID, Section)\n" +
  "  Moodle's grading worksheet (Identifier, Grade, Last modified (grade))\n" +
  "  Blackboard's Grade Center download (Username, and a column whose heading ends like |48213)\n" +
  "  Brightspace's grade export (Username or OrgDefinedId, End-of-Line Indicator)";

/** Reads a Canvas, Blackboard or Brightspace gradebook, or a Moodle grading worksheet. */
export function readGradebook(path: string): Gradebook {
  const sheet = readSheet(path);
  return gradebookIn(sheet, path) ?? refuse(sheet, path, GRADEBOOKS);
}

/** Reads a gradebook, or a plain list of accounts and students. */
export function readRoster(path: string): Roster {
  const sheet = readSheet(path);
  const plain = (header: Header, below: Row[]): Roster | undefined => {
    const people = readPlainRoster(header, below);
    return people && { path, people };
  };
  const forms = `${GRADEBOOKS}\n  A plain roster (Username or github_username, and Name, Email or Identifier)`;
  return gradebookIn(sheet, path) ?? underHeader(sheet, plain) ?? refuse(sheet, path, forms);
}

const gradebookIn = (sheet: Sheet, path: string): Gradebook | undefined =>
  underHeader(sheet, (header, below, row) => {
    for (const read of [readMoodle, readCanvas, readBlackboard, readBrightspace]) {
      const layout = read(header, below);
      if (layout) return { ...layout, path, rows: [row, ...below], saving: sheet.saving };
    }
    return undefined;
  });

/** Tries each of the first rows as the header, and returns the first result that `read` gives. */
function underHeader<T extends Roster>(
  { rows }: Sheet,
  read: (header: Header, below: Row[], row: Row) => T | undefined,
): T | undefined {
  for (const [at, row] of rows.slice(0, MOST_ROWS_ABOVE_HEADER).entries()) {
    const roster = read(headerOf(row), rows.slice(at + 1), row);
    if (!roster) continue;
    check(roster, row);
    return roster;
  }
  return undefined;
}

function refuse({ rows }: Sheet, path: string, forms: string): never {
  throw new InputError(
    `${path}:${rows[0]?.line ?? 1}: these are not the headings of a gradebook. Give one of these, as downloaded:\n${forms}`,
  );
}

function headerOf(row: Row): Header {
  const headings = row.cells.map((cell) => cell.slice(0, LONGEST_HEADING).normalize().trim());
  const columns = new Map(headings.map((heading, index) => [squash(heading), index] as const).reverse());
  const indexOf = memoize((name: string) => columns.get(squash(name)) ?? -1);
  return { headings, find: (...names) => names.map(indexOf).find((index) => index >= 0) ?? -1 };
}

function check({ path, platform, people }: Roster, header: Row): void {
  if (people.length === 0) {
    const whose = platform ? `${PLATFORM_TITLES[platform]} ` : "";
    throw new InputError(`${path}:${header.line}: no student is listed below these ${whose}headings.`);
  }
  const lines = new Map<string, number>();
  for (const { id, row } of people) {
    // A stray separator shifts a row's cells, and a mark would land in another assignment's column.
    withinHeader(row, header, path);
    const earlier = lines.get(id);
    if (earlier) throw new InputError(`${path}:${row.line}: the id "${id}" is on line ${earlier} too. Keep one row.`);
    lines.set(id, row.line);
  }
}
