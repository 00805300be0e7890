import type { Item, Position } from "./scene.ts";

export const REACH = 5;

/** Both corners belong to the box. */
export type Box = { low: Position; high: Position };

export type Move = {
  position: Position;
  /** The treasure taken and the hazards triggered. */
  found: Item[];
  /** The player's value after this move. */
  value: number;
};

export const isHazard = (item: Item): boolean => item.value < 0;

export const spotOf = ({ x, y }: Position): string => `${x},${y}`;

/** With a decimal point, as in the handout. */
export const asDouble = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

export const boxAround = ({ x, y }: Position): Box => ({
  low: { x: x - REACH, y: y - REACH },
  high: { x: x + REACH, y: y + REACH },
});

export const isInside = ({ x, y }: Position, { low, high }: Box): boolean =>
  low.x <= x && x <= high.x && low.y <= y && y <= high.y;

/** Items on one spot become one: the values add, and the first type and place in the order stay. */
export function mergeSharedSpots(items: readonly Item[]): Item[] {
  const merged = new Map<string, Item>();
  for (const item of items) {
    const first = merged.get(spotOf(item));
    merged.set(spotOf(item), first ? { ...first, value: first.value + item.value } : item);
  }
  return [...merged.values()];
}

/** The rules of a move. Students receive this file, so it looks at each square of the box and uses no tree. */
class Hunt {
  private readonly columns = new Map<number, Map<number, Item>>();
  private value = 0;

  constructor(items: readonly Item[]) {
    for (const item of mergeSharedSpots(items)) {
      this.columns.set(item.x, (this.columns.get(item.x) ?? new Map<number, Item>()).set(item.y, item));
    }
  }

  moveTo(position: Position): Move {
    const { low, high } = boxAround(position);
    const found: Item[] = [];
    for (let x = low.x; x <= high.x; x++) {
      const column = this.columns.get(x);
      for (let y = low.y; column && y <= high.y; y++) {
        const item = column.get(y);
        if (!item) continue;
        found.push(item);
        this.value += item.value;
        if (!isHazard(item)) column.delete(y);
      }
    }
    return { position, found, value: this.value };
  }
}

export function walk(items: readonly Item[], positions: readonly Position[]): Move[] {
  const hunt = new Hunt(items);
  return positions.map((position) => hunt.moveTo(position));
}
