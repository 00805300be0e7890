/** Makes inputs like the instructor's: smaller ones, and ones with equal, neighbouring and boundary values. */

import { uniq } from "es-toolkit";
import { isNumber, type Scalar, scalarsIn, type Value, writeValue } from "../../../assignment/generated/value.ts";
import type { Dice } from "../../../assignment/plugin/dice.ts";
import type { Varied } from "./making.ts";
import { relationsIn } from "./relations.ts";
import { fitsSlot, isRecord, type Site, type Slot, sitesIn, slotInside, slotOf, sorted } from "./shape.ts";

const TRIES_FOR_EACH = 15;
const MOST_CHANGES = 3;
/** In scalars. A longer input is no use as an example, and slow to vary. */
const LONGEST = 60;

interface Sources {
  dice: Dice;
  /** The numbers in the reference's code, where its behaviour may change. */
  constants: readonly number[];
}

export function* varied(inputs: readonly Value[], most: number, sources: Sources): Generator<Varied> {
  const { dice } = sources;
  const given = inputs.flatMap((input, origin) => (scalarsIn(input).length <= LONGEST ? { input, origin } : []));
  if (given.length === 0) return;
  const short = given.map(({ input }) => input);
  const shape = slotOf(short);
  const relations = relationsIn(short, shape);
  const seen = new Set(inputs.map(writeValue));
  const made: typeof given = [];
  for (let tries = most * TRIES_FOR_EACH; tries > 0 && made.length < most; tries--) {
    let { input, origin } = dice.oneOf(made.length > 0 && dice.between(0, 1) ? made : given);
    for (let left = dice.between(1, dice.between(1, MOST_CHANGES)); left > 0; left--)
      input = changed(input, shape, sources);
    input = relations.counted(inOrder(input, shape));
    const text = writeValue(input);
    if (seen.has(text)) continue;
    seen.add(text);
    const fits = scalarsIn(input).length <= LONGEST && sitesIn(input, shape).every(fitsSlot) && relations.hold(input);
    if (!fits) continue;
    made.push({ input, origin });
    yield { input, origin };
  }
}

function inOrder(value: Value, slot: Slot): Value {
  if (!value.items) return value;
  const items = value.items.map((item, i) => {
    const own = slotInside(slot, item, i);
    return own ? inOrder(item, own) : item;
  });
  return { kind: value.kind, items: slot.order ? sorted(items, slot.order) : items };
}

/** A slot is picked first, so that a number beside a long list changes as often as the list's items do. */
function changed(input: Value, shape: Slot, sources: Sources): Value {
  const { dice } = sources;
  const sites = sitesIn(input, shape).filter(({ slot }) => !isRecord(slot));
  const slot = dice.oneOf(uniq(sites.map((site) => site.slot)));
  const site: Site | undefined = dice.oneOf(sites.filter((one) => one.slot === slot));
  return site ? site.replaced(otherThan(site, input, sources)) : input;
}

function otherThan({ value, slot }: Site, input: Value, sources: Sources): Value {
  const { dice } = sources;
  const alike = slot.seen.filter(({ kind }) => kind === value.kind);
  if (isNumber(value)) return otherNumber(value, slot, input, sources);
  if (value.items) return { kind: value.kind, items: otherItems(value.items, slot.each?.seen ?? [], dice) };
  if (slot.letters && dice.between(0, 3) > 0)
    return { ...value, text: otherItems([...value.text], slot.letters, dice).join("") };
  return dice.oneOf(alike) ?? value;
}

function otherNumber(
  value: Scalar,
  { range: [least, most], seen }: Slot,
  input: Value,
  { dice, constants }: Sources,
): Value {
  const places = Math.max(1, ...seen.filter(isNumber).map(({ text }) => /\.(\d{1,6})$/.exec(text)?.[1]?.length ?? 0));
  const decimals = value.kind === "float" ? places : 0;
  const near = (number: number): number => number + dice.between(-1, 1) / 10 ** decimals;
  const numberOf = ({ text }: Scalar): number => Number(text);
  const bounds = [least, most, 0, ...constants].filter((one) => one >= least && one <= most);
  const other = (): number => numberOf(dice.oneOf(scalarsIn(input).filter(isNumber)));
  const share = (): number => dice.between(0, 1e6) / 1e6;
  const number = dice.oneOf([
    () => near(numberOf(value)),
    () => near(dice.oneOf(bounds)),
    () => dice.oneOf(bounds),
    () => dice.oneOf(bounds) * dice.between(-1, 20),
    other,
    other,
    () => near(other()),
    () => least + (most - least) * share(),
    () => least + (most - least + 1) ** share() - 1,
  ])();
  return Math.abs(number) < Number.MAX_SAFE_INTEGER
    ? { ...value, text: Number(number.toFixed(decimals)).toFixed(decimals) }
    : value;
}

function otherItems<T>(items: readonly T[], pool: readonly T[], dice: Dice): T[] {
  const at = (): number => dice.between(0, items.length);
  const inserted = (item: T | undefined): T[] => (item === undefined ? [] : items.toSpliced(at(), 0, item));
  return dice.oneOf([
    () => items.toSpliced(at(), 1),
    () => items.slice(0, at()),
    () => items.slice(at()),
    () => inserted(dice.oneOf(items)),
    () => inserted(dice.oneOf(pool)),
    () => items.toReversed(),
    () => dice.shuffled(items),
  ])();
}
