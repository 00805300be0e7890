import type { Evidence } from "../../../assignment/plugin/types.ts";
import { sharedEnd, sharedStart } from "../../../text/compare.ts";

const LONGEST = 24;

/** The one stretch in which a printed line departs from the right one, and what stands on either side of it. */
export interface Misprint {
  before: string;
  wrong: string;
  right: string;
  after: string;
}

export function misprintIn({ comparison }: Evidence): Misprint | undefined {
  const [expected = [], actual = []] = [comparison?.expected, comparison?.actual].map((text) => text?.split("\n"));
  const at = sharedStart(expected, actual);
  const [due, given] = [expected[at], actual[at]];
  if (due === undefined || given === undefined) return undefined;
  const start = sharedStart(due, given);
  const end = sharedEnd(due.slice(start), given.slice(start));
  const [right = "", wrong = ""] = [due, given].map((line) => line.slice(start, line.length - end));
  // It is to stand between any kind of quotes.
  if (Math.max(right.length, wrong.length) > LONGEST || /["'`\\]|\$\{/.test(right)) return undefined;
  return { before: given.slice(0, start), wrong, right, after: given.slice(given.length - end) };
}

/** The inside of a literal, fixed where it best fits the misprint. */
export function reworded(literal: string, { before, wrong, right, after }: Misprint): string[] {
  const fits = Array.from({ length: literal.length + 1 }, (_, at) => at)
    .filter((at) => literal.startsWith(wrong, at))
    .map((at) => {
      const [head, tail] = [literal.slice(0, at), literal.slice(at + wrong.length)];
      return { text: head + right + tail, fit: sharedEnd(head, before) + wrong.length + sharedStart(tail, after) };
    });
  const best = Math.max(1, ...fits.map(({ fit }) => fit));
  return fits.filter(({ fit }) => fit === best).map(({ text }) => text);
}

/** With one more or one fewer place in a format such as "%5.2f". */
export const otherFormats = (literal: string): string[] =>
  [...literal.matchAll(/(?<=%[-\d.]{0,5})\d(?=[.a-z])/g)].flatMap(({ 0: digit, index }) =>
    [Number(digit) + 1, Number(digit) - 1]
      .filter((other) => other >= 0)
      .map((other) => literal.slice(0, index) + other + literal.slice(index + 1)),
  );
