import type { Animal, SceneTurn, Square } from "./scene.ts";

/** The cells, row after row. */
export interface Field {
  width: number;
  cells: string;
}

export const ANIMALS: readonly Animal[] = ["Squirrel", "Terrier"];
export const SYMBOL = { Squirrel: "S", Terrier: "D" } as const;
export const OPPONENT = { Squirrel: "D", Terrier: "S" } as const;
export const EDGE = "#";
const BARRED = { Squirrel: `${EDGE}SD`, Terrier: `${EDGE}DFT` };

export const heightOf = ({ width, cells }: Field): number => cells.length / width;

export const rowsOf = (field: Field): string[] =>
  Array.from({ length: heightOf(field) }, (_, row) => field.cells.slice(row * field.width, (row + 1) * field.width));

export function cellAt({ width, cells }: Field, square: Square): string {
  const row = square[0];
  const col = square[1];
  return (row >= 0 && col >= 0 && col < width && cells[row * width + col]) || EDGE;
}

export function withCell({ width, cells }: Field, square: Square, symbol: string): Field {
  const at = square[0] * width + square[1];
  return { width, cells: cells.slice(0, at) + symbol + cells.slice(at + 1) };
}

export const emptyField = (height: number, width: number): Field => ({ width, cells: "-".repeat(height * width) });

/** From top to bottom and left to right. */
export function squaresWith({ width, cells }: Field, symbol: string): Square[] {
  const squares: Square[] = [];
  for (let at = cells.indexOf(symbol); at >= 0; at = cells.indexOf(symbol, at + 1))
    squares.push([Math.floor(at / width), at % width]);
  return squares;
}

export const isBarred = (animal: Animal, cell: string): boolean => BARRED[animal].includes(cell);

export const same = (a: Square, b: Square | undefined): boolean => a[0] === b?.[0] && a[1] === b[1];

export const plus = (a: Square, b: Square): Square => [a[0] + b[0], a[1] + b[1]];

export const minus = (a: Square, b: Square): Square => [a[0] - b[0], a[1] - b[1]];

export const show = ([row, col]: Square): string => `(${row},${col})`;

export function eventOf(field: Field, from: Square, to: Square): SceneTurn["event"] {
  if (same(from, to)) return "stayed";
  return ({ F: "fence", T: "tree", S: "ate" } as const)[cellAt(field, to)] ?? "moved";
}
