import { NUMBERS, withoutCommas } from "./numbers.ts";

/** One number of a printed line. */
export interface Numeral {
  /** The plainest reading. */
  value: number;
  /** Every possible reading: a hyphen may be a sign or a dash, and a comma may be inside a number. */
  readings: number[];
  /** As `digitsOf` gives them. */
  digits: string;
  /** The text on either side, as far as the next number, less any sign. */
  label: string;
}

/** How much of the text beside a number is looked at. */
const NEAR = 24;
const SURE_SIGN = /(?:^|[\s([{,:;=$])$/;
const LOOSE_SIGN = /[-−–]\s*\$?$/;
const SIGNS = /[-−–+]/g;
const MORE_THOUSANDS = /^(?:,\d{3})+(?:\.\d+)?(?!\d)/;
const DECIMAL_COMMA = /^,[05]0*(?!\d)/;

export function numeralsIn(text: string): Numeral[] {
  const matches = [...text.matchAll(NUMBERS)];
  const gaps = text.split(NUMBERS);
  return matches.map(({ 0: spelling, index }, place) => {
    const before = (gaps[place] ?? "").slice(-NEAR);
    const rest = text.slice(index + spelling.length, index + spelling.length + NEAR);
    const tails = [
      "",
      withoutCommas(rest.match(MORE_THOUSANDS)?.[0] ?? ""),
      rest.match(DECIMAL_COMMA)?.[0].replace(",", ".") ?? "",
    ];
    const isSignInDoubt = spelling.startsWith("-") ? !SURE_SIGN.test(before) : LOOSE_SIGN.test(before);
    const readings = [...new Set(tails)].map((tail) => Number(spelling + tail));
    return {
      value: Number(spelling),
      readings: isSignInDoubt ? [...readings, ...readings.map((reading) => -reading)] : readings,
      digits: digitsOf([spelling]),
      label: `${before}#${(gaps[place + 1] ?? "").slice(0, NEAR)}`.replace(SIGNS, ""),
    };
  });
}

/** The digits that some numbers give when they are printed with nothing between them. */
export const digitsOf = (numbers: readonly (number | string)[]): string =>
  numbers.map((number) => String(number).replace(/^-|\.0+$|(?<=\.5)0+$/g, "")).join("");

export const digitsIn = (numerals: readonly Numeral[]): string => numerals.map(({ digits }) => digits).join("");

/** Finds a different numeral for each of `wanted`, in any order. */
export function take(numerals: readonly Numeral[], wanted: readonly number[]): Numeral[] | undefined {
  const taken: Numeral[] = [];
  for (const number of wanted) {
    const fitting = numerals.filter((numeral) => numeral.readings.includes(number) && !taken.includes(numeral));
    const numeral = fitting.find(({ value }) => value === number) ?? fitting[0];
    if (!numeral) return undefined;
    taken.push(numeral);
  }
  return taken;
}
