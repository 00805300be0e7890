type Point = readonly number[];

interface KDNode<T> {
  readonly key: Point;
  value: T;
  left?: KDNode<T>;
  right?: KDNode<T>;
}

export class KDTree<T> {
  private root?: KDNode<T>;

  constructor(private readonly k: number) {}

  /** Stores what `make` returns. It is handed the value already at the key, if any. */
  upsert(key: Point, make: (old?: T) => T): void {
    const into = (node: KDNode<T> | undefined, axis: number): KDNode<T> => {
      if (!node) return { key, value: make() };
      if (node.key.every((c, i) => c === key[i])) node.value = make(node.value);
      else if (key[axis] <= node.key[axis]) node.left = into(node.left, (axis + 1) % this.k);
      else node.right = into(node.right, (axis + 1) % this.k);
      return node;
    };
    this.root = into(this.root, 0);
  }

  search(low: Point, high: Point): T[] {
    const found: T[] = [];
    const look = (node: KDNode<T> | undefined, axis: number): void => {
      if (!node) return;
      if (low[axis] <= node.key[axis]) look(node.left, (axis + 1) % this.k);
      if (node.key.every((c, i) => low[i] <= c && c <= high[i])) found.push(node.value);
      if (high[axis] > node.key[axis]) look(node.right, (axis + 1) % this.k);
    };
    look(this.root, 0);
    return found;
  }

  forEach(visit: (value: T, depth: number) => void): void {
    const walk = (node: KDNode<T> | undefined, depth: number): void => {
      if (!node) return;
      visit(node.value, depth);
      walk(node.left, depth + 1);
      walk(node.right, depth + 1);
    };
    walk(this.root, 0);
  }
}
