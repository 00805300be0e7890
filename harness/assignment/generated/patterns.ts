/** What the inputs that fail have in common. */

import { minBy, sum, uniq } from "es-toolkit";
import { oncePer } from "../../text/once-per.ts";
import type { GeneratedCase } from "./cases.ts";
import { linesOf } from "./console.ts";
import { isNumber, readValue, scalarsIn, showValue, type Value } from "./value.ts";

/** The pattern must leave out many inputs, and all the failures must be unlikely to fall in it by chance. */
const MOST_SHARE = 0.7;
const MOST_CHANCE = 0.001;

/** A call's arguments, or a program's words. */
const valuesOf = (one: GeneratedCase): readonly Value[] =>
  "call" in one ? (readValue(one.call).items ?? []) : linesOf(one.invocation).flatMap(scalarsIn);

const startsWithCount = ([first, ...others]: readonly Value[]): boolean =>
  first !== undefined && showValue(first) === String(others.length);

const numbersIn = (values: readonly Value[]): number[] =>
  values.flatMap(scalarsIn).flatMap((value) => (isNumber(value) ? Number(value.text) : []));

/** By length, and then by the size of the numbers. */
export const sizeOf = oncePer((one: GeneratedCase): number => {
  const values = valuesOf(one);
  const letters = values.flatMap(scalarsIn).map((value) => (isNumber(value) ? 1 : value.text.length));
  return sum(letters) + 1 - 1 / (1 + sum(numbersIn(values).map(Math.abs)));
});

/** Each is worded to follow "when". Of two that fit equally well, the earlier is given. */
function traitsOf(values: readonly Value[]): string[] {
  const numbers = numbersIn(values);
  const sorted = numbers.toSorted((a, b) => a - b);
  const lists = values.flatMap(({ items }) => (items ? [items] : []));
  const texts = values.flatMap((value) => (!value.items && value.kind === "str" ? value.text : []));
  const [alone, another] = numbersIn(values.filter(({ items }) => !items));
  const listed = lists.length === 1 && another === undefined && alone !== undefined ? numbersIn(lists.flat()) : [];
  const isAgainst = (test: (number: number, item: number) => boolean): boolean =>
    listed.length > 0 && listed.every((item) => test(alone ?? 0, item));
  const number = numbers.length === 1 ? "the number" : "a number";
  const traits: Record<string, boolean> = {
    "a list is empty": lists.some(({ length }) => length === 0),
    "a list has one item": lists.some(({ length }) => length === 1),
    "a text is empty": texts.includes(""),
    "all the numbers are equal": numbers.length > 2 && sorted[0] === sorted.at(-1),
    "the number is larger than every item of the list": isAgainst((one, item) => one > item),
    "the number is smaller than every item of the list": isAgainst((one, item) => one < item),
    "the number is in the list": alone !== undefined && listed.includes(alone),
    "the number is not in the list": isAgainst((one, item) => one !== item),
    "a list has the same item twice": lists.some((items) => uniq(items.map(showValue)).length < items.length),
    "two of the numbers are equal": uniq(numbers).length < numbers.length,
    "the two smallest numbers are equal": numbers.length > 2 && sorted[0] === sorted[1],
    "the two largest numbers are equal": numbers.length > 2 && sorted.at(-1) === sorted.at(-2),
    [`${number} is 0`]: numbers.includes(0),
    [`${number} is negative`]: numbers.some((one) => one < 0),
    "all the numbers are negative": numbers.length > 1 && numbers.every((one) => one < 0),
    [`${number} has a fraction`]: !numbers.every(Number.isInteger),
    "the number is even": numbers.length === 1 && (numbers[0] ?? 0) % 2 === 0,
    "the number is odd": numbers.length === 1 && Math.abs(numbers[0] ?? 0) % 2 === 1,
    "the list has an even number of items": lists.length === 1 && lists.flat().length % 2 === 0,
    "the list has an odd number of items": lists.length === 1 && lists.flat().length % 2 === 1,
    "a text has a capital letter": texts.some((text) => /\p{Lu}/u.test(text)),
    "a text has a space": texts.some((text) => text.includes(" ")),
  };
  return Object.keys(traits).filter((trait) => traits[trait]);
}

/** The rarest trait that every failing input has, if that is no accident. */
export function patternOf(failing: readonly GeneratedCase[], all: readonly GeneratedCase[]): string | undefined {
  const skipped = Number(all.map(valuesOf).every(startsWithCount));
  const traits = new Map(all.map((one) => [one, traitsOf(valuesOf(one).slice(skipped))]));
  const countIn = (some: readonly GeneratedCase[], trait: string): number =>
    some.filter((one) => traits.get(one)?.includes(trait)).length;
  const shared = ((failing[0] && traits.get(failing[0])) ?? []).filter(
    (trait) => countIn(failing, trait) === failing.length,
  );
  const rarest = minBy(shared, (trait) => countIn(all, trait));
  const share = rarest ? countIn(all, rarest) / all.length : 1;
  return share <= MOST_SHARE && share ** failing.length <= MOST_CHANCE ? rarest : undefined;
}
