import { stripVTControlCharacters } from "node:util";
import type { Evidence } from "gradehound";
import { asDouble, spotOf } from "../engine.ts";
import type { Position } from "../scene.ts";
import { isSameLine } from "./numbers.ts";

export interface Printed {
  text: string;
  /** What followed where the line should have ended. */
  runOn?: string;
}

/** An item as a line reports it. A line in the wrong layout may leave out its type. */
export interface ReportedItem extends Position {
  type?: string;
  value: number;
  /** The line shows which item is meant, but lacks its value or one of its coordinates. */
  isIncomplete?: boolean;
}

export interface ReportedPosition extends Position {
  /** Low x, low y, high x, high y. Absent where the line has no box, or the right one. */
  corners?: number[];
}

export interface ReportedValue {
  value: number;
  /** Every way to read the number, `value` among them. */
  readings: readonly number[];
  /** The example's wording, or another that gives the right value after every move. */
  isSure: boolean;
}

export interface ItemLine extends Printed, ReportedItem {
  kind: "item";
  wording: string;
}

export interface PositionLine extends Printed, ReportedPosition {
  kind: "position";
  wording: string;
}

export interface ValueLine extends Printed, ReportedValue {
  kind: "value";
}

export type Line = ItemLine | PositionLine | ValueLine | (Printed & { kind: "other" });

/** Colours, blank lines and trailing spaces are dropped here, and so are never graded. */
export const linesOf = (output: string): string[] =>
  stripVTControlCharacters(output)
    .split(/[\r\n]/)
    .map((text) => text.trimEnd())
    .filter((text) => text !== "");

/** The lines of the handout's example, with any numbers in them. */
export const forms = {
  listing: (item: ItemLine): string => `${item.type} ${item.x} ${item.y} ${asDouble(item.value)}`,
  sighting: (item: ItemLine): string => `${item.type} ${asDouble(item.value)} at ${spotOf(item)}`,
  position: (at: Position, [lowX, lowY, highX, highY]: readonly number[]): string =>
    `At ${spotOf(at)}: items within ${lowX},${lowY} to ${highX},${highY}`,
  value: (value: number): string => `Player value now ${asDouble(value)}`,
};

/** Shows the student's lines as printed. A correct line that only formats a number differently counts as equal. */
export function compareLines(expected: readonly Printed[], actual: readonly Printed[]): Evidence["comparison"] {
  const printed = actual.map(({ text }) => text);
  const due = expected.map(({ text }) => printed.find((line) => isSameLine(line, text)) ?? text);
  return { expected: due.join("\n"), actual: printed.join("\n") };
}
