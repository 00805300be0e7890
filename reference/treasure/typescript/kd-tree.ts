export interface Entry<V> {
  readonly key: readonly number[];
  readonly id: string;
  readonly depth: number;
  value: V;
}

interface Node<V> extends Entry<V> {
  left?: Node<V>;
  right?: Node<V>;
}

/** A KD-tree for any k. It never recurses, because sorted input makes it as deep as it is large. */
export class KDTree<V> {
  private readonly k: number;
  private root?: Node<V>;

  constructor(k: number) {
    this.k = k;
  }

  /** A key that is already there keeps its id, and `combine` gives its new value. */
  insert(key: readonly number[], id: string, value: V, combine: (held: V, added: V) => V): void {
    if (!this.root) {
      this.root = { key, id, value, depth: 0 };
      return;
    }
    let node = this.root;
    while (!isWithin(node.key, key, key)) {
      const axis = this.axisOf(node);
      const side = along(key, axis) <= along(node.key, axis) ? "left" : "right";
      const child = node[side];
      if (!child) {
        node[side] = { key, id, value, depth: node.depth + 1 };
        return;
      }
      node = child;
    }
    node.value = combine(node.value, value);
  }

  /** The entries from `low` to `high`, both included. */
  range(low: readonly number[], high: readonly number[]): Entry<V>[] {
    const found: Entry<V>[] = [];
    const pending = this.root ? [this.root] : [];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (isWithin(node.key, low, high)) found.push(node);
      const axis = this.axisOf(node);
      const split = along(node.key, axis);
      // Keys equal to the split lie on the left.
      if (node.right && along(high, axis) > split) pending.push(node.right);
      if (node.left && along(low, axis) <= split) pending.push(node.left);
    }
    return found;
  }

  /** Every entry: node, left, right. */
  entries(): Entry<V>[] {
    const visited: Entry<V>[] = [];
    const waiting = this.root ? [this.root] : [];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      visited.push(node);
      if (node.right) waiting.push(node.right);
      if (node.left) waiting.push(node.left);
    }
    return visited;
  }

  private axisOf(node: Node<V>): number {
    return node.depth % this.k;
  }
}

function along(key: readonly number[], axis: number): number {
  return key[axis] ?? 0;
}

function isWithin(key: readonly number[], low: readonly number[], high: readonly number[]): boolean {
  return key.every((coordinate, axis) => along(low, axis) <= coordinate && coordinate <= along(high, axis));
}
