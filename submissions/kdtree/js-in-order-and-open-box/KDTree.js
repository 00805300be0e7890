// Two mistakes: entries() goes left, node, right, and a box has no edges. A sample written for the gradehound project.

class KDTree {
  constructor(k) {
    this.k = k;
    this.top = {};
  }

  insert(key, id, value) {
    let slot = this.top;
    let depth = 0;
    while (slot.key && slot.key.join() != key.join()) {
      const axis = depth++ % this.k;
      slot = key[axis] <= slot.key[axis] ? slot.left : slot.right;
    }
    if (!slot.key) Object.assign(slot, { key, id, depth, left: {}, right: {} });
    slot.value = value;
  }

  range(low, high, slot = this.top, hits = []) {
    if (!slot.key) return hits;
    const axis = slot.depth % this.k;
    if (slot.key.every((x, i) => x > low[i] && x < high[i])) hits.push(slot);
    if (slot.key[axis] > low[axis]) this.range(low, high, slot.left, hits);
    if (slot.key[axis] < high[axis]) this.range(low, high, slot.right, hits);
    return hits;
  }

  entries(slot = this.top) {
    return slot.key ? [...this.entries(slot.left), slot, ...this.entries(slot.right)] : [];
  }
}

module.exports = { KDTree };
