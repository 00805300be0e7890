import { groupBy } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Item } from "../scene.ts";
import type { ReportedItem } from "./lines.ts";
import { digitsIn, digitsOf, type Numeral, take } from "./numerals.ts";
import { formOf, type Statement } from "./statements.ts";

/** The most numbers that an item's line may have. Beside its own three there may be, say, its depth and axis. */
const MOST_NUMBERS = 8;

export interface ItemMatch {
  item: ReportedItem;
  used: readonly Numeral[];
}

/** Finds the items of one field in what a program prints. */
export class ItemReader {
  readonly types: ReadonlySet<string>;
  private readonly finds: readonly Item[];
  private readonly byX: Map<number, Item[]>;
  private readonly bySpot: Map<string, Item>;
  private readonly byValue: Map<number, Item[]>;
  private readonly byDigits: Map<string, Item>;

  constructor(items: readonly Item[], finds: readonly Item[]) {
    this.types = new Set(items.map((item) => item.type));
    this.finds = finds;
    this.byX = groupBy(items, (item) => item.x);
    this.bySpot = new Map(items.map((item) => [spotOf(item), item]));
    this.byValue = groupBy(items, (item) => item.value);
    this.byDigits = new Map(
      items.flatMap((item) => [
        [digitsOf([item.x, item.y, item.value]), item],
        [digitsOf([item.value, item.x, item.y]), item],
      ]),
    );
  }

  /** The items whose place and value are both among `numerals`, in any order. */
  exact(statement: Statement, numerals: readonly Numeral[]): ItemMatch[] {
    const inRow: ItemMatch[] = [];
    for (let start = 0; start + 3 <= numerals.length; start++) {
      const match = this.among({ ...statement, numerals: numerals.slice(start, start + 3) });
      if (!match) continue;
      inRow.push(match);
      start += 2;
    }
    if (inRow.length > 0 || numerals.length > MOST_NUMBERS) return inRow;
    const glued = numerals.length < 3 ? this.byDigits.get(digitsIn(numerals)) : undefined;
    const match = glued
      ? { item: this.named(glued, statement.words), used: numerals }
      : this.among({ ...statement, numerals });
    return match ? [match] : [];
  }

  /** The item that a statement means, where one of its numbers is wrong or left out. */
  nearest(statement: Statement): ReportedItem | undefined {
    const { numerals, words } = statement;
    const [first = 0, second = 0] = numerals.map(({ value }) => value);
    if (numerals.length === 1) return this.worth(first, statement);
    if (numerals.length === 2) {
      const item = this.bySpot.get(spotOf({ x: first, y: second }));
      return item && { ...this.named(item, words), isIncomplete: true };
    }

    const readings = readingsOf(statement);
    const placed = readings.flatMap((reading) => {
      const item = this.bySpot.get(spotOf(reading));
      return item ? [{ item, meant: { ...this.named(item, words), value: reading.value } }] : [];
    });
    const unsigned = placed.find(({ item, meant }) => item.value === -meant.value);
    const [misplaced] = readings.flatMap(({ x, y, value }) =>
      (this.byValue.get(value) ?? []).filter((item) => words.includes(item.type) && (item.x === x || item.y === y)),
    );
    if (misplaced && !unsigned) return { ...misplaced, isIncomplete: true };
    return (unsigned ?? placed.find(({ item }) => words.includes(item.type)) ?? placed[0])?.meant;
  }

  /** An item that the field does not hold. */
  literal(statement: Statement): ReportedItem | undefined {
    const [[type = ""], [reading]] = [statement.words, readingsOf(statement)];
    return reading && this.types.has(type) ? { ...reading, type } : undefined;
  }

  speaksOfItem({ words }: Statement): boolean {
    return words.some((word) => this.types.has(word) || /^(?:treasure|hazard)$/i.test(word));
  }

  /** Two items may have the same three numbers, so those that the wording suggests are tried first. */
  private among(statement: Statement): ItemMatch | undefined {
    const { numerals, words } = statement;
    const likeliest = readingsOf(statement).flatMap((reading) =>
      (this.byX.get(reading.x) ?? []).filter(({ y }) => y === reading.y),
    );
    const others = numerals.flatMap(({ readings }) => readings.flatMap((x) => this.byX.get(x) ?? []));
    for (const item of [...likeliest, ...others]) {
      const used = take(numerals, [item.x, item.y, item.value]);
      if (used) return { item: this.named(item, words), used };
    }
    return undefined;
  }

  /** A value alone identifies an item that the player finds. Any other item needs its type too. */
  private worth(value: number, statement: Statement): ReportedItem | undefined {
    if (!this.speaksOfItem(statement)) return undefined;
    const item =
      this.finds.find((found) => found.value === value) ??
      this.byValue.get(value)?.find(({ type }) => statement.words.includes(type)) ??
      this.finds.find((found) => found.value === -value);
    return item && this.named(item, statement.words);
  }

  private named({ type, x, y, value }: Item, words: readonly string[]): ReportedItem {
    return { type: words.includes(type) ? type : words.find((word) => this.types.has(word)), x, y, value };
  }
}

/** The likeliest first. A fourth number in front is taken for a depth or a count. */
function readingsOf({ numerals, wording }: Statement): ReportedItem[] {
  if (numerals.length < 3 || numerals.length > 4) return [];
  const [a = 0, b = 0, c = 0] = numerals.slice(-3).map(({ value }) => value);
  const readings = [
    { x: a, y: b, value: c },
    { x: b, y: c, value: a },
  ];
  if (/#[^#]{0,24}at\W{0,2}#\W#\W?$/.test(wording)) readings.reverse();
  if (formOf(wording)) return readings.slice(0, 1);
  return [...readings, ...readings.map(({ x, y, value }) => ({ x: y, y: x, value }))];
}
