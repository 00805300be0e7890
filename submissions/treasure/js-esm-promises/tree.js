/** A KD-tree of any objects that have distinct `key` arrays. */
export default class KDTree {
  #root;

  constructor(k, items) {
    const grow = ([item, ...rest], depth) => {
      if (item === undefined) return null;
      const axis = depth % k;
      const split = item.key[axis];
      const left = grow(rest.filter(({ key }) => key[axis] <= split), depth + 1);
      const right = grow(rest.filter(({ key }) => key[axis] > split), depth + 1);
      return { item, depth, axis, split, left, right };
    };
    this.#root = grow(items, 0);
  }

  range(low, high) {
    const passed = [];
    const descend = (node) => {
      if (node === null) return;
      passed.push(node.item);
      if (low[node.axis] <= node.split) descend(node.left);
      if (high[node.axis] > node.split) descend(node.right);
    };
    descend(this.#root);
    return passed.filter(({ key }) => key.every((c, i) => c >= low[i] && c <= high[i]));
  }

  visit(callback, node = this.#root) {
    if (node === null) return;
    callback(node.item, node.depth);
    this.visit(callback, node.left);
    this.visit(callback, node.right);
  }
}
