import type { Random } from "gradehound";

export class Dice {
  constructor(private readonly random: Random) {}

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** Whole numbers that all differ, in no order. */
  distinct(count: number, least: number, most: number): number[] {
    const drawn = new Set<number>();
    while (drawn.size < count) drawn.add(this.between(least, most));
    return [...drawn];
  }
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
