import { groupBy } from "gradehound";
import type { ReportedValue } from "./lines.ts";
import type { Numeral } from "./numerals.ts";
import { formOf, type Statement } from "./statements.ts";

const VALUE_WORDS = /value|score|total|points/i;

/** A statement, and those of its numbers that belong to no item and no position. */
export interface Remainder {
  statement: Statement;
  numerals: readonly Numeral[];
}

/** How the numbers with one label compare with the player's values. */
interface Fit {
  hits: number;
  /** They are all the player's values, and nothing else. */
  isProved: boolean;
  /** Some are not values that the player has, or there is one for each move and yet a value is missing. */
  isDisproved: boolean;
}

/** The player's value as each statement gives it, if it does. `totals` are the right ones, after each move. */
export function readValues(remainders: readonly Remainder[], totals: readonly number[]): (ReportedValue | undefined)[] {
  const due = new Set([0, ...totals]);
  const byLabel = groupBy(
    remainders.flatMap(({ numerals }) => numerals),
    ({ label }) => label,
  );
  const fits = new Map([...byLabel].map(([label, numerals]) => [label, fitOf(numerals, totals, due)]));
  const isSomeProved = [...fits.values()].some(({ isProved }) => isProved);
  const inExampleForm = remainders.filter(({ statement }) => formOf(statement.wording) === "value").length;
  const report = ({ value, readings }: Numeral, isSure: boolean): ReportedValue => ({
    value: readings.find((reading) => due.has(reading)) ?? value,
    readings,
    isSure,
  });

  return remainders.map(({ statement, numerals }) => {
    if (formOf(statement.wording) === "value") return numerals[0] && report(numerals[0], true);
    const candidates = numerals.flatMap((numeral) => {
      const fit = fits.get(numeral.label);
      if (!fit || (isSomeProved && fit.isDisproved)) return [];
      const words = numerals.length < statement.numerals.length ? numeral.label : statement.wording.slice(0, 200);
      const isLikely = fit.isProved || statement.numerals.length === 1 || VALUE_WORDS.test(words);
      return isLikely ? [{ numeral, ...fit }] : [];
    });
    const best = candidates.sort((a, b) => a.hits - b.hits).at(-1);
    return best && report(best.numeral, best.isProved && inExampleForm < totals.length);
  });
}

function fitOf(numerals: readonly Numeral[], totals: readonly number[], due: ReadonlySet<number>): Fit {
  const printed = new Set(numerals.flatMap(({ readings }) => readings));
  const hasOthers = numerals.some(({ readings }) => !readings.some((reading) => due.has(reading)));
  const lacksSome = totals.some((total) => !printed.has(total));
  // Also counted from the end, to distinguish the new value from the old in "from 0.0 to 25.0".
  const inPlace = numerals.filter(({ value }, index) => value === totals[totals.length - numerals.length + index]);
  return {
    hits: [...printed].filter((value) => due.has(value)).length + 2 * inPlace.length,
    isProved: !hasOthers && !lacksSome,
    isDisproved: hasOthers || (lacksSome && numerals.length >= Math.max(2, totals.length)),
  };
}
