/** What the instructor's inputs show of the inputs that the task allows. */
import { uniq } from "es-toolkit";
import { type Collection, isNumber, isUnordered, showValue, type Value } from "../../../assignment/generated/value.ts";
import { groupBy } from "../../../text/group-by.ts";

/** All that was seen at one place in the inputs. The items of a list share a slot, and those of a record do not. */
export interface Slot {
  seen: Value[];
  each?: Slot;
  fields?: Slot[];
  /** For a map whose keys name a record's fields: the slot of each key's pair. */
  named?: Map<string, Slot>;
  /** Of the numbers, and of the lengths of the lists or texts. */
  range: [number, number];
  lengths: [number, number];
  /** 1 or -1, where every list is sorted. */
  order?: number;
  /** Where the texts are data and not names. */
  letters?: string[];
  /** If there are any, each text or list must have one of these forms. */
  forms: string[];
}

/** A value in an input, with its slot, and the whole input with another value in its place. */
export interface Site {
  value: Value;
  slot: Slot;
  isInList: boolean;
  replaced(value: Value): Value;
}

export const lengthOf = (value: Value): number => (value.items ?? value.text).length;

const hasLength = (value: Value): boolean => value.items !== undefined || value.kind === "str";

const spanOf = (numbers: readonly number[]): [number, number] => [Math.min(...numbers), Math.max(...numbers)];

const kindOf = (value: Value): string => (isNumber(value) ? "number" : value.kind);

/** Such as "9-9-9" for a date, or "push number" for a command. */
function formOf(value: Value): string {
  if (!value.items) return value.text.replace(/\p{L}+( \p{L}+)*/gu, "a").replace(/\d+/g, "9");
  return value.items.map((item, i) => (i === 0 && item.kind === "str" ? showValue(item) : kindOf(item))).join(" ");
}

const keyOf = (item: Value): string => showValue(item.kind === "pair" ? (item.items?.[0] ?? item) : item);

/** Keys are names, and not data, if one text is a key of every map that has any. */
function areRecords(lists: readonly Collection[]): boolean {
  const [first, ...others] = lists.filter(({ items }) => items.length > 0);
  const isShared = (pair: Value): boolean =>
    others.every(({ items }) => items.some((one) => keyOf(one) === keyOf(pair)));
  return first?.items.some((one) => one.kind === "pair" && one.items?.[0]?.kind === "str" && isShared(one)) ?? false;
}

export const slotInside = ({ each, fields, named }: Slot, item: Value, place: number): Slot | undefined =>
  each ?? fields?.[place] ?? named?.get(keyOf(item));

/** No item is ever added to one, or taken from it. */
export const isRecord = ({ fields, named }: Slot): boolean => fields !== undefined || named !== undefined;

/** So few letters, as brackets or bits are, may stand in any arrangement. */
const FEW_LETTERS = 4;

export function slotOf(seen: Value[], isWhole = true): Slot {
  const lists = seen.filter((value): value is Collection => value.items !== undefined);
  const lengths = spanOf(seen.filter(hasLength).map(lengthOf));
  const texts = seen.flatMap((value) => (!value.items && value.kind === "str" ? value.text : []));
  const letters = uniq([...texts.join("")]);
  const isData = texts.length > 2 && uniq(texts).length > 0.8 * texts.length && lengths[0] < lengths[1];
  const slot: Slot = {
    seen,
    range: spanOf(seen.filter(isNumber).map(({ text }) => Number(text))),
    lengths,
    letters: isData ? letters : undefined,
    forms: letters.length > FEW_LETTERS ? uniq(texts.map((text) => formOf({ kind: "str", text }))) : [],
  };
  const [first] = lists;
  if (!first) return slot;
  if (areRecords(lists)) {
    const pairs = groupBy(
      lists.flatMap(({ items }) => items),
      keyOf,
    );
    return { ...slot, named: new Map([...pairs].map(([key, same]) => [key, slotOf(same, false)])) };
  }
  const isFixed = ({ kind, items }: Collection): boolean =>
    /^(tuple|pair|line|record)$/.test(kind) || uniq(items.map(kindOf)).length > 1;
  if (lengths[0] === lengths[1] && (isWhole || lists.every(isFixed))) {
    const column = (i: number): Value[] => lists.flatMap(({ items }) => items[i] ?? []);
    return { ...slot, fields: first.items.map((_, i) => slotOf(column(i), false)) };
  }
  const each = slotOf(
    lists.flatMap(({ items }) => items),
    false,
  );
  const showsOrder = lists.some(({ items }) => items.length > 2) && each.seen.every(isNumber);
  const words = lists.flatMap(({ kind, items: [word] }) =>
    kind === "line" && word?.kind === "str" ? showValue(word) : [],
  );
  const areCommands = uniq(words).length < words.length || uniq(each.seen.map(kindOf)).length > 1;
  return {
    ...slot,
    each,
    forms: areCommands ? uniq(lists.map(formOf)) : [],
    order: [1, -1].find((order) => showsOrder && lists.every((list) => isSorted(list, order))),
  };
}

export const sorted = (items: readonly Value[], order: number): Value[] =>
  items.toSorted((a, b) => order * (Number(showValue(a)) - Number(showValue(b))));

const isSorted = ({ items }: Collection, order: number): boolean =>
  sorted(items, order).every((item, i) => item === items[i]);

export function sitesIn(value: Value, slot: Slot, replaced = (whole: Value) => whole, isInList = false): Site[] {
  const inner = (value.items ?? []).flatMap((item, i, items) => {
    const own = slotInside(slot, item, i);
    const within = (other: Value): Value => replaced({ kind: value.kind, items: items.with(i, other) });
    return own ? sitesIn(item, own, within, isInList || slot.each !== undefined) : [];
  });
  return [{ value, slot, isInList, replaced }, ...inner];
}

export function fitsSlot({ value, slot: { range, lengths, forms } }: Site): boolean {
  const isWithin = (number: number, [least, most]: [number, number]): boolean => number >= least && number <= most;
  if (isNumber(value)) return isWithin(Number(value.text), range);
  if (hasLength(value) && !isWithin(lengthOf(value), lengths)) return false;
  if (hasLength(value) && forms.length > 0 && !forms.includes(formOf(value))) return false;
  if (!value.items) return true;
  const keys = value.items.map(keyOf);
  return !isUnordered(value) || uniq(keys).length === keys.length;
}

/** A number outside any list, or the length that all of a slot's lists or texts have. */
export interface Measure {
  site: Site;
  isLength: boolean;
  amount: number;
}

export function measuresOf(sites: readonly Site[]): Map<Slot, Measure> {
  const measures = [...groupBy(sites, ({ slot }) => slot)].flatMap(([slot, [site, ...others]]): [Slot, Measure][] => {
    const { value } = site;
    if (isNumber(value)) return site.isInList ? [] : [[slot, { site, isLength: false, amount: Number(value.text) }]];
    const isEven =
      hasLength(value) && !isRecord(slot) && others.every((other) => lengthOf(other.value) === lengthOf(value));
    return isEven ? [[slot, { site, isLength: true, amount: lengthOf(value) }]] : [];
  });
  return new Map(measures);
}
