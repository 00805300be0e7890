/** Finds the structure of a program's inputs: which lines and words are a list, and which stand before or after it. */
import { chunk, maxBy, range, uniq } from "es-toolkit";
import { type Collection, isNumber, scalarsIn, showValue, type Value } from "../../../assignment/generated/value.ts";

const kindsOf = (value: Value | undefined): string =>
  value
    ? scalarsIn(value)
        .map((one) => (isNumber(one) ? "number" : one.kind))
        .join()
    : "";

/** The most lines or words that one entry of a list is taken to have. */
const LONGEST_ENTRY = 6;
const LONGEST_TAIL = 3;

type Sequence = readonly Value[];

const endsInNumber = (value: Value | undefined): boolean => kindsOf(value).endsWith("number");

const numbersIn = (value: Value | undefined): number[] =>
  (value ? scalarsIn(value) : []).map(({ text }) => Number(text));

/** How many items stand before and after a list, and how many make one entry, as a name and an age do. */
interface Shape {
  head: number;
  tail: number;
  length: number;
}

const LENGTHS = range(1, LONGEST_ENTRY + 1);

/** Where the first item holds the number of entries. */
function countedShapeOf(sequences: readonly Sequence[]): Shape | undefined {
  return LENGTHS.flatMap((length) => range(LONGEST_TAIL + 1).map((tail) => ({ head: 1, tail, length }))).find(
    ({ tail, length }) =>
      sequences.every(([first, ...rest]) => numbersIn(first).includes((rest.length - tail) / length)),
  );
}

/** Where only a closing word, or a pattern of numbers and texts that repeats, shows it. */
function repeatedShapeOf(sequences: readonly Sequence[]): Shape {
  const shapeAfter = (head: number): Shape => {
    const lasts = sequences.map((items) => items.slice(head).slice(-1).map(showValue).join());
    const tail = Number(uniq(lasts).length === 1 && lasts[0] !== "");
    const bodies = sequences.map((items) => items.slice(head, items.length - tail));
    const sample = maxBy(bodies, ({ length }) => length) ?? [];
    const isLikeSample = (length: number) => (items: Sequence) =>
      items.length % length === 0 && items.every((one, i) => endsInNumber(one) === endsInNumber(sample[i % length]));
    return {
      head,
      tail,
      length: LENGTHS.find((length) => sample.length > length && bodies.every(isLikeSample(length))) ?? 1,
    };
  };
  const hasHead = sequences.every(([first, second]) => first !== undefined && kindsOf(first) !== kindsOf(second));
  return [0, 1].map(shapeAfter).find(({ length }) => length > 1) ?? shapeAfter(Number(hasHead));
}

/** For each sequence, its items with those that repeat gathered in a list. */
function withList(sequences: readonly Sequence[]): Value[][] {
  if (uniq(sequences.map(({ length }) => length)).length === 1) return sequences.map((items) => [...items]);
  const { head, tail, length } = countedShapeOf(sequences) ?? repeatedShapeOf(sequences);
  return sequences.map((items) => {
    const body = items.slice(head, items.length - tail);
    const entries = length === 1 ? body : chunk(body, length).map((own) => ({ kind: "record", items: own }));
    return [...items.slice(0, head), { kind: "list", items: entries }, ...items.slice(items.length - tail)];
  });
}

/** Each input is its arguments and then its lines. None if they are too irregular to be varied safely. */
export function laidOut(inputs: readonly (readonly Collection[])[]): Value[] {
  const rows = withList(inputs.map((lines) => lines.slice(1))).map((row, i) => [
    ...(inputs[i]?.slice(0, 1) ?? []),
    ...row,
  ]);
  const listed = rows.flatMap((row) => row.flatMap(({ kind, items = [] }) => (kind === "list" ? [items] : [])));
  // Numbers in lines of several lengths are mostly counts with their lists, which a change would put out of step.
  const isNested = (lines: readonly Value[]): boolean =>
    uniq(lines.map(kindsOf)).length > 1 && lines.flatMap(scalarsIn).every(isNumber);
  if (listed.some(isNested)) return [];
  const columns = (rows[0] ?? []).map((first, at): Value[] => {
    const column = rows.flatMap((row) => row[at] ?? []);
    return first.kind === "line"
      ? withList(column.map(({ items = [] }) => items)).map((items) => ({ kind: "line", items }))
      : column;
  });
  return rows.map((_, i) => ({ kind: "record", items: columns.flatMap((column) => column[i] ?? []) }));
}

/** A list that a closing word ends must not hold that word too. */
export function endsEarly({ items = [] }: Value): boolean {
  return items.some((item, i) => {
    const next = items[i + 1];
    const holdsNext = item.kind === "list" && next && item.items?.some((one) => showValue(one) === showValue(next));
    return holdsNext || endsEarly(item);
  });
}
