import { linesOf } from "./lines.ts";
import { THOUSANDS, withoutCommas } from "./numbers.ts";

/** The digits in a word, as in "Proj4", are no number. */
const WHOLE_NUMBERS = new RegExp(String.raw`(?<![\w.])(?:${THOUSANDS}(?!\d)|\d+)(?:\.\d+)?`, "g");
export const CHARACTERS_READ = 20_000;

/** The last number in the output: its line, and its plainest reading followed by any other. */
export function lastNumber(output: string): { line: string; readings: number[] } | undefined {
  for (const line of linesOf(output.slice(-CHARACTERS_READ)).reverse()) {
    const last = [...line.matchAll(WHOLE_NUMBERS)].at(-1);
    if (!last) continue;
    const [digits] = last;
    const [before, after] = [line.slice(0, last.index), line.slice(last.index + digits.length)];
    // In "--35--" and "score-35" the hyphen may be a minus sign or decoration, and "3,125" may be two numbers.
    const isOrnament = /[\w-]-$/.test(before) || after.startsWith("-");
    const signs = !/-\$?$/.test(before) ? [1] : isOrnament ? [-1, 1] : [-1];
    const readings = signs.map((sign) => sign * Number(withoutCommas(digits)));
    return { line, readings: digits.includes(",") ? [...readings, Number(digits.split(",").at(-1))] : readings };
  }
  return undefined;
}

export const endsOn = (output: string, value: number): boolean => lastNumber(output)?.readings.includes(value) ?? false;
