import type { Entry } from "./Entry";

interface TreeNode<V> extends Entry<V> {
  left?: TreeNode<V>;
  right?: TreeNode<V>;
}

/** A KD-tree for any k. It loops where it could recurse, because sorted input makes it as deep as it is large. */
export class KDTree<V> {
  private root: TreeNode<V> | undefined;

  constructor(private readonly k: number) {}

  /** A key that is already there gets the new value and keeps its first id. */
  insert(key: number[], id: string, value: V): void {
    if (!this.root) {
      this.root = { key, id, value, depth: 0 };
      return;
    }
    let node = this.root;
    while (!sameKey(key, node.key)) {
      const axis = this.axisOf(node);
      const side = at(key, axis) <= at(node.key, axis) ? "left" : "right";
      const child = node[side];
      if (!child) {
        node[side] = { key, id, value, depth: node.depth + 1 };
        return;
      }
      node = child;
    }
    node.value = value;
  }

  /** Every entry in the box from `low` to `high`, edges included. */
  range(low: number[], high: number[]): Entry<V>[] {
    const found: Entry<V>[] = [];
    const toSearch = this.root ? [this.root] : [];
    for (let node = toSearch.pop(); node; node = toSearch.pop()) {
      if (inBox(node.key, low, high)) found.push(entryOf(node));
      const axis = this.axisOf(node);
      const split = at(node.key, axis);
      // Ties go left, so a box that only touches the split can hold keys of the left side alone.
      if (node.left && at(low, axis) <= split) toSearch.push(node.left);
      if (node.right && at(high, axis) > split) toSearch.push(node.right);
    }
    return found;
  }

  /** Every entry: a node, then its left side, then its right side. */
  entries(): Entry<V>[] {
    const listed: Entry<V>[] = [];
    const toList = this.root ? [this.root] : [];
    for (let node = toList.pop(); node; node = toList.pop()) {
      listed.push(entryOf(node));
      // The side that goes on the stack last comes off it first.
      if (node.right) toList.push(node.right);
      if (node.left) toList.push(node.left);
    }
    return listed;
  }

  private axisOf(node: TreeNode<V>): number {
    return node.depth % this.k;
  }
}

function sameKey(one: number[], other: number[]): boolean {
  return one.every((coordinate, axis) => coordinate === other[axis]);
}

function inBox(key: number[], low: number[], high: number[]): boolean {
  return key.every((coordinate, axis) => at(low, axis) <= coordinate && coordinate <= at(high, axis));
}

function entryOf<V>(node: TreeNode<V>): Entry<V> {
  return { key: node.key, id: node.id, value: node.value, depth: node.depth };
}

/** Every key has k coordinates, which the type checker cannot know. */
function at(key: number[], axis: number): number {
  return key[axis] as number;
}
