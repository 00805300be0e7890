import type { Evidence } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Item, Position } from "../scene.ts";
import { asDouble, isSameLine, NUMBERS, numbersIn, THOUSANDS, withoutCommas, withPlainValue } from "./numbers.ts";

const WORDS = /[A-Za-z][A-Za-z']*/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one
const COLOURS = /\u001b\[[\d;]*[A-Za-z]/g;

/** The wordings of the example's lines. */
export const FORMS = ["At #,#: items within #,# to #,#", "Player value now #", "TYPE # at #,#", "TYPE # # #"];

const ANY_FORM = FORMS.join("|").replaceAll("#", `(?:${NUMBERS.source})`).replaceAll("TYPE", "[A-Za-z]+");
const FORMS_IN_A_ROW = new RegExp(String.raw`\s*(?:${ANY_FORM})`, "gy");

interface Printed {
  text: string;
  /** What followed where the line should have ended. */
  runOn?: string;
}

/** An item as a line reports it. A line in the wrong layout may leave out its type. */
export interface ItemLine extends Printed, Position {
  kind: "item";
  /** The text without its numbers and types, as in `FORMS`. */
  wording: string;
  type?: string;
  value: number;
}

export interface PositionLine extends Printed, Position {
  kind: "position";
  wording: string;
  /** Low x, low y, high x, high y. */
  corners?: number[];
}

export interface ValueLine extends Printed {
  kind: "value";
  value: number;
}

export type Line = ItemLine | PositionLine | ValueLine | (Printed & { kind: "other" });

/** Colours, blank lines and trailing spaces are dropped here, and so are never graded. */
export const linesOf = (output: string): string[] =>
  output
    .replace(COLOURS, "")
    .split(/[\r\n]/)
    .map((text) => text.trimEnd())
    .filter((text) => text !== "");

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

  /** Lines of the example's that lack the newline between them are taken apart. */
  read(output: string): Line[] {
    return linesOf(output).flatMap((text) => {
      const pieces = text.match(FORMS_IN_A_ROW) ?? [];
      if (pieces.length < 2 || pieces.join("") !== text) return [this.classify(text)];
      return pieces.map((piece, index) => ({ ...this.classify(piece), runOn: pieces[index + 1] }));
    });
  }

  private classify(text: string): Line {
    const plain = withPlainValue(text);
    const numbers = numbersIn(plain);
    const item = this.itemIn(numbers, text.match(WORDS) ?? []);
    if (item) return { kind: "item", text, wording: this.wordingOf(plain), ...item };

    const [x, y, ...rest] = numbers;
    if (x === undefined) return { kind: "other", text };
    if (y === undefined) return { kind: "value", text, value: x };
    const corners = rest.length === 4 ? rest : undefined;
    if (corners || (this.positions.has(spotOf({ x, y })) && !rest.includes(Number.NaN))) {
      return { kind: "position", text, wording: this.wordingOf(plain), x, y, corners };
    }
    const [value, ...more] = numbersIn(text.replace(new RegExp(THOUSANDS), withoutCommas));
    return value !== undefined && more.length === 0 ? { kind: "value", text, value } : { kind: "other", text };
  }

  private wordingOf(text: string): string {
    const masked = text.replace(NUMBERS, "#").replace(WORDS, (word) => (this.types.has(word) ? "TYPE" : word));
    return masked.trimStart().replace(/\s+/g, " ");
  }

  private itemIn(
    numbers: readonly number[],
    words: readonly string[],
  ): (Position & Pick<ItemLine, "type" | "value">) | undefined {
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

/** Shows the student's lines as they were printed. A right line that spells a number otherwise is no difference. */
export function compareLines(expected: readonly Printed[], actual: readonly Printed[]): Evidence["comparison"] {
  const printed = actual.map(({ text }) => text);
  const due = expected.map(({ text }) => printed.find((line) => isSameLine(line, text)) ?? text);
  return { expected: due.join("\n"), actual: printed.join("\n") };
}
