/** One marker's CSV file. */
import { parse } from "node:path";
import { InputError } from "../../errors.ts";
import { digestOf } from "../../text/digest.ts";
import { type Row, type Sheet, trimmed, withinHeader } from "../../text/sheet.ts";

export const HEADINGS = ["student", "decision", "item", "value", "reason", "overrules", "round", "work"] as const;

export type Written = Record<(typeof HEADINGS)[number], string>;

/** What may separate the names in the "overrules" column. */
const SEPARATORS = /[,;+&]/g;

const markerName = (text: string): string => text.normalize().replace(SEPARATORS, " ").trim().toLowerCase();

export const markerOf = (fileName: string): string => markerName(parse(fileName).name);

export const markersIn = (cell: string): string[] =>
  cell.split(SEPARATORS).flatMap((name) => markerName(name.replace(/\.[ct]sv\s*$/i, "")) || []);

interface Table {
  header: Row;
  /** In lower case. */
  headings: string[];
  rows: Row[];
}

const headingsOf = ({ cells }: Row): string[] => cells.map((cell) => cell.trim().toLowerCase());

const isHeader = (row: Row): boolean => ["student", "decision"].every((word) => headingsOf(row).includes(word));

export function tableIn({ rows }: Sheet, path: string): Table {
  const merge = rows.find(({ cells: [first = ""] }) => /^(<{7}|>{7})( |$)/.test(first));
  if (merge) {
    throw new InputError(
      `${path}:${merge.line}: git left a merge conflict here. Keep the rows of both sides, and delete the lines that ` +
        "begin with <<<<<<<, ======= and >>>>>>>.",
    );
  }
  if (!rows.length) return { header: { line: 1, cells: [] }, headings: [], rows };
  const header = rows.find(isHeader);
  if (!header) {
    throw new InputError(`${path}:${rows[0]?.line}: the header is missing. Write ${HEADINGS.slice(0, 5).join(",")}`);
  }
  const headings = headingsOf(header);
  const twice = HEADINGS.find((heading) => headings.indexOf(heading) !== headings.lastIndexOf(heading));
  if (twice) throw new InputError(`${path}:${header.line}: there are two "${twice}" columns.`);
  const isTitle = (row: Row): boolean => row.line < header.line && trimmed(row).filter(Boolean).length <= 2;
  const own = rows.filter((row) => !isHeader(row) && !isTitle(row));
  return { header, headings, rows: own.map((row) => withinHeader(row, header, path)) };
}

export function writtenIn(row: Row, headings: readonly string[]): Written {
  // An apostrophe keeps a spreadsheet from running a cell as a formula.
  const cells = trimmed(row).map((cell) => cell.replace(/^'(?=[=+\-@＝＋－＠])/, ""));
  return Object.fromEntries(HEADINGS.map((heading) => [heading, cells[headings.indexOf(heading)] ?? ""])) as Written;
}

const WORK_LENGTH = 10;

const checkOf = (reason: string): string => digestOf(reason).slice(0, 4);

/** The "work" cell records which version of the work a row is about. The "w" stops spreadsheets reading a number. */
export const workCell = (workDigest: string, reason: string): string =>
  `w${workDigest.slice(0, WORK_LENGTH)}-${checkOf(reason)}`;

/** The start of the work's digest. Undefined once the reason is edited, which is how staff confirm a row by hand. */
export function workIn(cell: string, reason: string): string | undefined {
  const start = cell.slice(1, 1 + WORK_LENGTH);
  return cell === workCell(start, reason) ? start : undefined;
}
