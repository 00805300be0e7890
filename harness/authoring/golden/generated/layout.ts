/** Finds the structure of a program's inputs: which lines and words are a list, and which stand before or after it. */
import { uniq } from "es-toolkit";
import { type Collection, isNumber, scalarsIn, showValue, type Value } from "../../../assignment/generated/value.ts";

const kindsOf = (value: Value | undefined): string =>
  value
    ? scalarsIn(value)
        .map((one) => (isNumber(one) ? "number" : one.kind))
        .join()
    : "";

/** For each sequence, its items with those that repeat gathered in a list. */
function withList(sequences: readonly (readonly Value[])[]): Value[][] {
  if (uniq(sequences.map(({ length }) => length)).length === 1) return sequences.map((items) => [...items]);
  const isHead = ([first, ...rest]: readonly Value[]): boolean =>
    first !== undefined &&
    (kindsOf(first) !== kindsOf(rest[0]) || scalarsIn(first).some(({ text }) => Number(text) === rest.length));
  const head = Number(sequences.every(isHead));
  const lasts = sequences.map((items) => items.slice(head).slice(-1).map(showValue).join());
  const tail = Number(uniq(lasts).length === 1 && lasts[0] !== "");
  return sequences.map((items) => [
    ...items.slice(0, head),
    { kind: "list", items: items.slice(head, items.length - tail) },
    ...items.slice(items.length - tail),
  ]);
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
