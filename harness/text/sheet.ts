import { readFileSync, statSync } from "node:fs";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { InputError } from "../errors.ts";
import { decodeText, encodingOf } from "./decode.ts";

export interface Row {
  /** The line that the row starts on. */
  line: number;
  cells: string[];
}

/** How a file was saved, so that a changed copy can be saved alike. */
export interface Saving {
  separator: string;
  lineEnd: "\n" | "\r\n";
  encoding: "utf8" | "utf16le";
  byteOrderMark: boolean;
  quotesAll: boolean;
}

export interface Sheet {
  /** Empty rows are left out. Rows may differ in length. */
  rows: Row[];
  saving: Saving;
}

const MOST_MEGABYTES = 32;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };

/** Reads a table as a spreadsheet or a platform saved it: separated by commas, semicolons or tabs. */
export function readSheet(path: string): Sheet {
  const bytes = readBytes(path);
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new InputError(`${path}:1: this is not a text file. Save the sheet as CSV.`);
  const separator = separatorOf(text);
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[]): null => {
    if (cells.some((cell) => cell.trim() !== "")) rows.push({ line, cells });
    line += heightOf(cells);
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter: separator, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${path}:${line}: a quotation mark in this row is never closed.`);
  }
  const wide = encodingOf(bytes).startsWith("UTF-16");
  const saving: Saving = {
    separator,
    lineEnd: /^[^\n]*\r\n/.test(text) ? "\r\n" : "\n",
    encoding: wide ? "utf16le" : "utf8",
    byteOrderMark: wide || bytes[0] === 0xef,
    quotesAll: text.startsWith('"'),
  };
  return { rows, saving };
}

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(`${path}: this is not a file.`);
    if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new InputError(`${path}: the size limit is ${MOST_MEGABYTES} MB.`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`}.`);
  }
}

/** The separator that splits the most rows or, in a tie, gives the most cells. */
function separatorOf(text: string): string {
  const trials = [",", ";", "\t"].map((delimiter) => {
    const rows = parse(text.slice(0, 2 ** 16), { ...LENIENT, delimiter, to: 30, skip_records_with_error: true });
    const split = rows.filter((cells) => cells.length > 1);
    return { delimiter, rows: split.length, cells: split.flat().length };
  });
  return trials.reduce((best, next) => ((next.rows - best.rows || next.cells - best.cells) > 0 ? next : best))
    .delimiter;
}

export function saveSheet(rows: string[][], saving: Saving): Buffer {
  const text = stringify(rows, {
    delimiter: saving.separator,
    record_delimiter: saving.lineEnd,
    bom: saving.byteOrderMark,
    quoted: saving.quotesAll,
    quoted_empty: saving.quotesAll || undefined,
    quoted_match: /[\r\n]/,
  });
  return Buffer.from(text, saving.encoding);
}

export const trimmed = ({ cells }: Row): string[] => cells.map((cell) => cell.trim());

/** A comma without quotes would shift the cells after it. */
export function withinHeader(row: Row, header: Row, path: string): Row {
  if (!trimmed(row).slice(header.cells.length).some(Boolean)) return row;
  throw new InputError(
    `${path}:${row.line}: this has more cells than the header. Put quotes round a cell with a comma.`,
  );
}

/** How many lines of its file a row takes. */
export const heightOf = (cells: readonly string[]): number => cells.join().split(/\r\n?|\n/).length;
