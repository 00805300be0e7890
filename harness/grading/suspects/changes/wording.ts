import { diffArrays } from "diff";
import { mapValues, uniq, uniqBy, zip } from "es-toolkit";
import type { Evidence } from "../../../assignment/plugin/types.ts";
import { spliced } from "../../../languages/text-syntax.ts";
import { sharedEnd, sharedStart } from "../../../text/compare.ts";

/** The `slip` of the changes that mend a literal's words. */
export const WORDING = "wording";

const LONGEST = 60;
const MOST_LINES = 40;
const MOST_MISPRINTS = 30;
const MOST_MENDS = 4;

/** A stretch in which a printed line departs from the right one, and what stands on either side of it. */
export interface Misprint {
  before: string;
  wrong: string;
  right: string;
  after: string;
}

/** The runs of words and spaces in which two texts differ. */
export function stretchesIn(due: string, given: string): Misprint[] {
  const wordsOf = (text: string): string[] => text.match(/\S+|\s/g)?.slice(0, 1000) ?? [];
  const stretches: Misprint[] = [];
  let [at, wrong, right] = [0, "", ""];
  const end = (): void => {
    if (wrong || right)
      stretches.push({ before: given.slice(0, at), wrong, right, after: given.slice(at + wrong.length) });
    [at, wrong, right] = [at + wrong.length, "", ""];
  };
  for (const { added, removed, value } of diffArrays(wordsOf(due), wordsOf(given))) {
    if (added) wrong += value.join("");
    else if (removed) right += value.join("");
    else {
      end();
      at += value.join("").length;
    }
  }
  end();
  return stretches;
}

/** Without what its two sides start and end with alike. */
function narrowed({ before, wrong, right, after }: Misprint): Misprint {
  const start = sharedStart(wrong, right);
  const end = sharedEnd(wrong.slice(start), right.slice(start));
  const [from, to] = [wrong.slice(start, wrong.length - end), right.slice(start, right.length - end)];
  return {
    before: before + wrong.slice(0, start),
    wrong: from,
    right: to,
    after: wrong.slice(wrong.length - end) + after,
  };
}

/** The right text, and then the wrong one. */
function textsComparedIn({ comparison, test }: Evidence): string[][] {
  if (comparison) return [[comparison.expected, comparison.actual]];
  return test?.values ? [test.values, test.values.toReversed()] : [];
}

/** Right lines, each with the one that was printed in its place. A line too many or too few is in no other's place. */
function linePairsIn(texts: readonly string[]): [string, string][] {
  const [expected = [], actual = []] = texts.map((text) => text.trimEnd().split("\n"));
  const first = sharedStart(expected, actual);
  const [due = [], given = []] = [expected, actual].map((lines) => lines.slice(first, first + MOST_LINES));
  if (expected.length === actual.length) return zip(due, given);
  const [one, next] = diffArrays(due, given);
  return one?.removed && next?.added ? zip(due, given).slice(0, 1) : [];
}

/** The last line that was printed, with the spaces and line breaks that each text ends in. */
function endsOf([expected = "", actual = ""]: readonly string[]): [string, string] {
  const last = actual.trimEnd().split("\n").at(-1);
  const endOf = (text: string): string => last + text.slice(text.trimEnd().length);
  return [endOf(expected), endOf(actual)];
}

/** Each whole line's one stretch, and its stretches word by word. */
export function misprintsIn(examples: readonly Evidence[]): Misprint[] {
  const all = examples
    .flatMap(textsComparedIn)
    .flatMap((texts) => [...linePairsIn(texts), endsOf(texts)])
    .filter(([right, wrong]) => wrong !== right)
    .flatMap(([right, wrong]) => [...stretchesIn(right, wrong), { before: "", wrong, right, after: "" }].map(narrowed));
  const usable = all.filter(
    ({ wrong, right }) => Math.max(wrong.length, right.length) <= LONGEST && !/\\|\$\{/.test(right),
  );
  return uniqBy(usable, ({ before, wrong, right }) => JSON.stringify([before.slice(-3), wrong, right])).slice(
    0,
    MOST_MISPRINTS,
  );
}

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const asInSource = (text: string): string => text.replace(/[\n\r\t]/g, (sign) => ESCAPES[sign] ?? sign);

/** A literal's inside with each misprint mended where it fits best, and with all those mended that plainly lie in it. */
export function reworded(literal: string, quote: string, misprints: readonly Misprint[]): string[] {
  const mends = misprints
    .map((misprint) => mapValues(misprint, asInSource))
    .filter(({ right }) => !right.includes(quote))
    .flatMap(({ before, wrong, right, after }) => {
      const fits = Array.from({ length: literal.length + 1 }, (_, start) => start)
        .filter((start) => literal.startsWith(wrong, start))
        .map((start) => {
          const end = start + wrong.length;
          const fit =
            sharedEnd(literal.slice(0, start), before) + wrong.length + sharedStart(literal.slice(end), after);
          return { start, end, to: right, fit };
        });
      const best = Math.max(1, ...fits.map(({ fit }) => fit));
      return fits.filter(({ fit }) => fit === best);
    })
    .sort((a, b) => b.fit - a.fit);
  const apart: typeof mends = [];
  for (const mend of mends.filter(({ fit }) => 2 * fit > literal.length)) {
    if (apart.every(({ start, end }) => mend.end < start || mend.start > end)) apart.push(mend);
  }
  const whole = { start: 0, end: literal.length };
  return uniq([apart, ...mends.slice(0, MOST_MENDS).map((one) => [one])].map((some) => spliced(literal, whole, some)));
}

/** With one more or one fewer place in a format such as "%5.2f". */
export const otherFormats = (literal: string): string[] =>
  [...literal.matchAll(/(?<=%[-\d.]{0,5})\d(?=[.a-z])/g)].flatMap(({ 0: digit, index }) =>
    [Number(digit) + 1, Number(digit) - 1]
      .filter((other) => other >= 0)
      .map((other) => literal.slice(0, index) + other + literal.slice(index + 1)),
  );
