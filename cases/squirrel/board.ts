import type { CaseFile } from "gradehound";
import type { Field } from "./field.ts";

/** Students start their smallest distance at 100, so no graded board is larger. */
export const LARGEST_GRADED = 20;
export const LARGEST_PLAYED = 100;

/** A board file: the height, the width, then the rows, all separated by white space. */
export function readBoard(file: CaseFile, largest: number): Field {
  const words = file.text
    .split("\n")
    .flatMap((text, i) => (text.match(/\S+/g) ?? []).map((word) => ({ word, line: i + 1 })));
  const lastLine = words.at(-1)?.line ?? 1;
  const [height = 0, width = 0] = ["height", "width"].map((what, i) => {
    const { word, line } = words[i] ?? file.reject(lastLine, `the board's ${what} is missing.`);
    if (!/^\d+$/.test(word))
      file.reject(line, `expected the board's ${what}, a whole number, but found ${quote(word)}.`);
    if (Number(word) < 1 || Number(word) > largest)
      file.reject(line, `the ${what} must be from 1 to ${largest}, but is ${quote(word)}.`);
    return Number(word);
  });

  const rows = words.slice(2).map(({ word, line }, i) => {
    const stranger = /[^SDTFsdtf-]/u.exec(word)?.[0];
    if (stranger) file.reject(line, `${quote(stranger)} is not a cell. Cells are S, D, T, F and -.`);
    if (i >= height) file.reject(line, `this row is one more than the height of ${height}.`);
    if (word.length !== width)
      file.reject(line, `the row ${quote(word)} has ${word.length} cells, but the width is ${width}.`);
    return word.toUpperCase();
  });
  if (rows.length < height) file.reject(lastLine, `the board ends after ${rows.length} of its ${height} rows.`);
  return { width, cells: rows.join("") };
}

export const quote = (word: string): string => `"${word.length > 30 ? `${word.slice(0, 30)}…` : word}"`;
