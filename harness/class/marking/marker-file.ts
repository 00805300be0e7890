/** One marker's CSV file, held in memory, so that saving a row costs little however many there are. */
import { basename } from "node:path";
import { groupBy } from "../../text/group-by.ts";
import { heightOf, readSheet, type Saving, type Sheet, saveSheet } from "../../text/sheet.ts";
import { inert } from "../../views/grades-csv.ts";
import { type Course, collecting, type Entry, readEntry, rejectAt } from "../decisions/read.ts";
import { HEADINGS, tableIn, type Written, writtenIn } from "../decisions/sheet.ts";
import { replaceFile, stampAt } from "./replace-file.ts";

interface Line {
  cells: string[];
  entry?: Entry;
  /** The row's bytes, and how many lines of the file they take. */
  saved?: { bytes: Buffer; height: number };
}

export interface MarkerFile {
  stamp: string;
  problems: string[];
  /** Every row, even one that cannot be read as a decision. */
  written: Written[];
  entriesOf(student: string): readonly Entry[];
  /** Atomic: either the whole change is on disk when this returns, or nothing has changed. */
  save(remove: readonly Entry[], add: readonly Entry[]): void;
}

const NEW_FILE: Sheet = {
  rows: [{ line: 1, cells: [...HEADINGS] }],
  saving: { separator: ",", lineEnd: "\r\n", encoding: "utf8", byteOrderMark: true, quotesAll: false },
};

/** Throws an InputError if the file as a whole cannot be read. */
export function openMarkerFile(path: string, course: Course): MarkerFile {
  const stamp = stampAt(path);
  const read = stamp ? readSheet(path) : NEW_FILE;
  const sheet = read.rows.length > 0 ? read : NEW_FILE;
  const table = tableIn(sheet, path);
  const missing = HEADINGS.filter((heading) => !table.headings.includes(heading));
  const headings = [...table.headings, ...missing];
  const name = basename(path);

  const problems: string[] = [];
  const written = new Map(table.rows.map((row) => [row, writtenIn(row, table.headings)]));
  let lines = sheet.rows.map((row): Line => {
    const cells = written.get(row);
    if (!cells) return { cells: row === table.header ? [...row.cells, ...missing] : row.cells };
    const [entry] = collecting(problems, () => [readEntry(cells, name, row.line, course, rejectAt(path, row.line))]);
    return { cells: row.cells, entry };
  });
  const byStudent: Map<string, Entry[]> = groupBy(
    lines.flatMap(({ entry }) => entry ?? []),
    ({ student }) => student,
  );

  const file: MarkerFile = {
    stamp,
    problems,
    written: [...written.values()],
    entriesOf: (student) => byStudent.get(student) ?? [],
    save(remove, add) {
      const kept = lines.filter(({ entry }) => !entry || !remove.includes(entry));
      const all = [...kept, ...add.map((entry) => ({ entry, cells: cellsOf(entry.written, headings, sheet.saving) }))];
      const saved = all.map((line) => savedOf(line, sheet.saving));
      // Excel needs the byte order mark to read accents.
      const mark = Buffer.from("\ufeff", sheet.saving.encoding);
      replaceFile(path, Buffer.concat([mark, ...saved.map(({ bytes }) => bytes)]));
      file.stamp = stampAt(path);
      lines = all;
      let line = 1;
      for (const [i, { entry }] of all.entries()) {
        if (entry) entry.row = `${name}:${line}`;
        line += saved[i]?.height ?? 1;
      }
      for (const student of new Set([...remove, ...add].map((entry) => entry.student))) {
        const own = file.entriesOf(student).filter((entry) => !remove.includes(entry));
        byStudent.set(student, [...own, ...add.filter((entry) => entry.student === student)]);
      }
    },
  };
  return file;
}

function cellsOf(written: Written, headings: readonly string[], { separator }: Saving): string[] {
  const isNumber = /^[+-]?\d+([.,]\d+)?$/.test(written.value);
  // Locales that separate by semicolons use a decimal comma, and their spreadsheets take 7.5 for a date.
  const value = separator === ";" ? written.value.replace(".", ",") : written.value;
  const cells = new Map(Object.entries(written).map(([heading, text]) => [heading, inert(text)]));
  if (isNumber) cells.set("value", value);
  return headings.map((heading) => cells.get(heading) ?? "");
}

function savedOf(line: Line, saving: Saving): NonNullable<Line["saved"]> {
  line.saved ??= {
    bytes: saveSheet([line.cells], { ...saving, byteOrderMark: false }),
    height: heightOf(line.cells),
  };
  return line.saved;
}
