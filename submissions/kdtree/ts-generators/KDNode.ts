// A sample written for the gradehound project.
import type { Entry } from "./Entry";

const enum Side {
  Left,
  Right,
}

export class KDNode<V> {
  private readonly children: [KDNode<V>?, KDNode<V>?] = [];

  constructor(
    private readonly key: readonly number[],
    private readonly id: string,
    private value: V,
    private readonly depth: number,
  ) {}

  private get entry(): Entry<V> {
    return { key: [...this.key], id: this.id, value: this.value, depth: this.depth };
  }

  private sideOf(point: readonly number[]): Side {
    const axis = this.depth % this.key.length;
    return point[axis] <= this.key[axis] ? Side.Left : Side.Right;
  }

  put(key: readonly number[], id: string, value: V): void {
    if (this.key.every((coordinate, axis) => coordinate === key[axis])) {
      this.value = value;
      return;
    }
    const side = this.sideOf(key);
    const child = this.children[side];
    if (child) child.put(key, id, value);
    else this.children[side] = new KDNode([...key], id, value, this.depth + 1);
  }

  /** A side is searched only if a corner of the box would be filed there. */
  *within(low: readonly number[], high: readonly number[]): Generator<Entry<V>> {
    const [left, right] = this.children;
    if (left && this.sideOf(low) === Side.Left) yield* left.within(low, high);
    if (this.key.every((c, axis) => low[axis] <= c && c <= high[axis])) yield this.entry;
    if (right && this.sideOf(high) === Side.Right) yield* right.within(low, high);
  }

  *preorder(): Generator<Entry<V>> {
    yield this.entry;
    for (const child of this.children) {
      if (child) yield* child.preorder();
    }
  }
}
