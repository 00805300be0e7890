/** @typedef {{ key: number[], id: string, value: unknown, depth: number }} Entry */

/** A KD-tree whose keys have k coordinates. README.md has the rules. */
export class KDTree {
  constructor(k) {
    this.k = k;
  }

  /** Adds an entry. A key that is already there gets the new value and keeps its first id. */
  insert(key, id, value) {
    throw new Error("insert is not written yet");
  }

  /** @returns {Entry[]} Every entry in the box from low to high, edges included. */
  range(low, high) {
    throw new Error("range is not written yet");
  }

  /** @returns {Entry[]} Every entry: a node, then its left side, then its right side. */
  entries() {
    throw new Error("entries is not written yet");
  }
}
