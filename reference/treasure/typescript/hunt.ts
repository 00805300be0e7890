import { type Entry, KDTree } from "./kd-tree.ts";

const REACH = 5;

/** Treasure, or a hazard when its value is below zero. */
export type Item = Entry<number>;

export interface Turn {
  position: number[];
  low: number[];
  high: number[];
  found: Item[];
}

export function isHazard(item: Item): boolean {
  return item.value < 0;
}

/** The field and the player. */
export class Hunt {
  private readonly tree = new KDTree<number>(2);
  private readonly collected = new Set<Item>();
  playerValue = 0;

  bury(type: string, x: number, y: number, value: number): void {
    this.tree.insert([x, y], type, value, (held, added) => held + added);
  }

  items(): Item[] {
    return this.tree.entries();
  }

  moveTo(x: number, y: number): Turn {
    const low = [x - REACH, y - REACH];
    const high = [x + REACH, y + REACH];
    const found = this.tree.range(low, high).filter((item) => !this.collected.has(item));
    for (const item of found) {
      this.playerValue += item.value;
      if (!isHazard(item)) this.collected.add(item);
    }
    return { position: [x, y], low, high, found };
  }
}
