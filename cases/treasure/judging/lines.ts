import { spotOf } from "../engine.ts";
import type { Item, Position } from "../scene.ts";

/** A hyphen after a digit is a dash, as in "65,65-75,75". */
export const NUMBERS = /(?<!\d)-?\d+(?:\.\d+)?(?:E-?\d+)?/g;
const WORDS = /[A-Za-z][A-Za-z']*/g;

/** An item as a line reports it. A line in the wrong layout may leave out its type. */
export interface ItemLine extends Position {
  kind: "item";
  text: string;
  type?: string;
  value: number;
}

export interface PositionLine extends Position {
  kind: "position";
  text: string;
  /** Low x, low y, high x, high y. */
  corners?: number[];
}

export interface ValueLine {
  kind: "value";
  text: string;
  value: number;
}

export type Line = ItemLine | PositionLine | ValueLine | { kind: "other"; text: string };

/** Tells what a line means from its numbers, however it is worded. */
export class LineReader {
  private readonly types: Set<string>;
  private readonly bySpot: Map<string, Item>;
  private readonly byValue: Map<number, Item>;
  private readonly positions: Set<string>;

  constructor(items: readonly Item[], positions: readonly Position[]) {
    this.types = new Set(items.map((item) => item.type));
    this.bySpot = new Map(items.map((item) => [spotOf(item), item]));
    this.byValue = new Map(items.map((item) => [item.value, item]));
    this.positions = new Set(positions.map(spotOf));
  }

  /** Blank lines and trailing spaces are dropped here, and so are never graded. */
  read(output: string): Line[] {
    return output
      .split(/[\r\n]/)
      .map((text) => text.trimEnd())
      .filter((text) => text !== "")
      .map((text) => this.classify(text));
  }

  private classify(text: string): Line {
    const numbers = (text.match(NUMBERS) ?? []).map(Number);
    const words: string[] = text.match(WORDS) ?? [];
    const item = this.itemIn(numbers, words);
    if (item) return { kind: "item", text, ...item };

    const [x, y, ...rest] = numbers;
    if (x === undefined) return { kind: "other", text };
    if (y === undefined) return { kind: "value", text, value: x };
    if (rest.length === 4) return { kind: "position", text, x, y, corners: rest };
    return this.positions.has(spotOf({ x, y })) ? { kind: "position", text, x, y } : { kind: "other", text };
  }

  private itemIn(numbers: readonly number[], words: readonly string[]): Omit<ItemLine, "kind" | "text"> | undefined {
    const type = words.find((word) => this.types.has(word));
    const startsWithType = type !== undefined && type === words[0];
    if (numbers.length === 1 && startsWithType) {
      const item = this.byValue.get(numbers[0] ?? 0);
      return item?.type === type ? item : undefined;
    }
    // A fourth number in front is taken for a depth or a count.
    if (numbers.length !== 3 && !(numbers.length === 4 && type)) return undefined;
    const [a = 0, b = 0, c = 0] = numbers.slice(-3);
    const valueLast = { type, x: a, y: b, value: c };
    const valueFirst = { type, x: b, y: c, value: a };
    const readings = words.includes("at") ? [valueFirst, valueLast] : [valueLast, valueFirst];
    const mirrored = readings.map((reading) => ({ ...reading, x: reading.y, y: reading.x }));
    const known = [...readings, ...mirrored].find((reading) => this.bySpot.has(spotOf(reading)));
    return known ?? (startsWithType ? readings[0] : undefined);
  }
}

/** The lines of the handout's example, with any numbers in them. */
export const forms = {
  listing: (item: ItemLine): string => `${item.type} ${item.x} ${item.y} ${asDouble(item.value)}`,
  sighting: (item: ItemLine): string => `${item.type} ${asDouble(item.value)} at ${spotOf(item)}`,
  position: (at: Position, [lowX, lowY, highX, highY]: readonly number[]): string =>
    `At ${spotOf(at)}: items within ${lowX},${lowY} to ${highX},${highY}`,
  value: (value: number): string => `Player value now ${asDouble(value)}`,
};

export const asDouble = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));
