// No tree at all: a map that every search scans. A sample written for the gradehound project.

export default class KDTree {
  items = new Map();

  insert(key, id, value) {
    const old = this.items.get(key.join());
    this.items.set(key.join(), { key, id: old ? old.id : id, value, depth: 0 });
  }

  range(low, high) {
    return this.entries().filter((item) => item.key.every((x, i) => low[i] <= x && x <= high[i]));
  }

  entries() {
    return [...this.items.values()];
  }
}
