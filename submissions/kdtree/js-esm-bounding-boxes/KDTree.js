// A sample written for the gradehound project.
import Box from './Box.js';

const toEntry = ({ key, id, value, depth }) => Object.freeze({ key: [...key], id, value, depth });

/** Each node knows the box around its whole subtree, and a search skips subtrees whose box it misses. */
class KDTree {
  #k;
  #root = null;

  constructor(k) {
    if (!Number.isInteger(k) || k < 1) throw new RangeError(`bad number of dimensions: ${k}`);
    this.#k = k;
  }

  insert(key, id, value) {
    const place = (node, depth) => {
      if (!node) return { key: [...key], id, value, depth, bounds: new Box(key, key), left: null, right: null };
      if (key.every((x, axis) => x === node.key[axis])) return Object.assign(node, { value });
      node.bounds.stretchTo(key);
      const axis = depth % this.#k;
      if (key[axis] <= node.key[axis]) node.left = place(node.left, depth + 1);
      else node.right = place(node.right, depth + 1);
      return node;
    };
    this.#root = place(this.#root, 0);
  }

  range(low, high) {
    const wanted = new Box(low, high);
    return this.#nodes(({ bounds }) => bounds.touches(wanted))
      .filter(({ key }) => wanted.contains(key))
      .map(toEntry);
  }

  entries() {
    return this.#nodes(() => true).map(toEntry);
  }

  #nodes(worthEntering, node = this.#root, seen = []) {
    if (node && worthEntering(node)) {
      seen.push(node);
      this.#nodes(worthEntering, node.left, seen);
      this.#nodes(worthEntering, node.right, seen);
    }
    return seen;
  }
}

export { KDTree };
