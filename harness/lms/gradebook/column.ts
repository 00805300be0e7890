import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { squash } from "../../text/compare.ts";
import type { Gradebook, GradeColumn } from "./gradebook.ts";

export interface Scale {
  maximum: number;
  decimalMark: "." | ",";
}

/** `asked` is a heading, a title or the platform's id. The default is the only column, or the assignment's. */
export function chooseColumn(
  { path, columns, rows }: Gradebook,
  assignment: Pick<Assignment, "name" | "title">,
  asked: string | undefined,
): GradeColumn {
  const place = `${path}:${rows[0]?.line}`;
  if (columns.length === 0)
    throw new InputError(`${place}: no column here takes marks. Download one with the assignment's column.`);
  const mentions = (column: GradeColumn): boolean =>
    [assignment.name, assignment.title].some((name) => squash(name) && squash(column.title).includes(squash(name)));
  const likely = columns.length === 1 ? columns : columns.filter(mentions);
  const found = asked === undefined ? likely : columnsCalled(asked.normalize().trim(), columns);
  const [column] = found;
  if (!column || found.length > 1) {
    const cause =
      asked === undefined
        ? "several columns take marks"
        : `${column ? "several columns are" : "no column is"} called "${asked}"`;
    const choices = (found.length > 1 ? found : columns).map(({ heading }) => `\n  ${heading}`).join("");
    throw new InputError(`${place}: ${cause}. Name one with --column:${choices}`);
  }
  if (column.unfit) throw new InputError(`${place}: "${column.title}" cannot take points, since ${column.unfit}.`);
  return column;
}

function columnsCalled(asked: string, columns: GradeColumn[]): GradeColumn[] {
  const exact = columns.filter(({ heading, title, id }) => [heading, title, id].includes(asked));
  // Not squashed: "Lab 1.2" is not "Lab 12".
  const loosely = (text: string): string => text.toLowerCase().replace(/\s+/g, "");
  return exact.length > 0
    ? exact
    : columns.filter(({ heading, title }) => [heading, title].map(loosely).includes(loosely(asked)));
}

/** The last "." or "," is the decimal mark. "1,000" could be either, and returns undefined. */
export function readNumber(text: string): number | undefined {
  const [, whole, fraction = "0"] = /^(-?\d+|\d{1,3}(?:[., \u00a0]\d{3})+)(?:[.,](\d+))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || /^[1-9]\d{0,2}[.,]\d{3}$/.test(text.trim())) return undefined;
  return Number(`${whole.replace(/[^-\d]/g, "")}.${fraction}`);
}

export function scaleOf({ path }: Gradebook, column: GradeColumn, outOf: string | undefined): Scale {
  const decimalMark = /,\d+$/.test(column.maximum ?? "") && readNumber(column.maximum ?? "") ? "," : ".";
  const maximum = readNumber(outOf ?? column.maximum ?? "");
  if (maximum !== undefined && maximum > 0) return { maximum, decimalMark };
  if (outOf !== undefined) throw new InputError(`--out-of: "${outOf}" is not a plain number above 0.`);
  const cause =
    column.maximum === undefined ? "is not in the file" : `is "${column.maximum}", which marks cannot be scaled to`;
  throw new InputError(`${path}: the maximum of "${column.title}" ${cause}. Give it with --out-of.`);
}

/** To two decimals. A mark short of full never rounds up to it. */
export function scaleMark(score: number, maxScore: number, { maximum }: Scale): number {
  const mark = Math.round(Number(((score / maxScore) * maximum * 100).toFixed(6))) / 100;
  if (score < maxScore) return Math.min(mark, Math.ceil(Number((maximum * 100).toFixed(6)) - 1) / 100);
  return score === maxScore ? maximum : mark;
}

export const showMark = (mark: number, { decimalMark }: Scale): string => String(mark).replace(".", decimalMark);
