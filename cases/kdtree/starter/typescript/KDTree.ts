import type { Entry } from "./Entry";

/** A KD-tree whose keys have k coordinates. README.md has the rules. */
export class KDTree<V> {
  constructor(private readonly k: number) {}

  /** Adds an entry. A key that is already there gets the new value and keeps its first id. */
  insert(key: number[], id: string, value: V): void {
    throw new Error("insert is not written yet");
  }

  /** Every entry in the box from low to high, edges included. */
  range(low: number[], high: number[]): Entry<V>[] {
    throw new Error("range is not written yet");
  }

  /** Every entry: a node, then its left side, then its right side. */
  entries(): Entry<V>[] {
    throw new Error("entries is not written yet");
  }
}
