// Every answer is right, but a search filters the whole tree. A sample written for the gradehound project.
import { Entry } from "./Entry";

type Tree<V> = { entry: Entry<V>; sides: Tree<V>[] } | undefined;

const flatten = <V>(tree: Tree<V>): Entry<V>[] => (tree ? [tree.entry, ...tree.sides.flatMap(flatten)] : []);

export class KDTree<V> {
  tree: Tree<V>;

  constructor(public k: number) {}

  insert(key: number[], id: string, value: V) {
    const into = (tree: Tree<V>, depth: number): Tree<V> => {
      if (!tree) return { entry: { key, id, value, depth }, sides: [] };
      const side = Number(key[depth % this.k] > tree.entry.key[depth % this.k]);
      if (String(key) === String(tree.entry.key)) tree.entry.value = value;
      else tree.sides[side] = into(tree.sides[side], depth + 1);
      return tree;
    };
    this.tree = into(this.tree, 0);
  }

  range(low: number[], high: number[]) {
    return this.entries().filter(({ key }) => key.every((x, i) => x >= low[i] && x <= high[i]));
  }

  entries() {
    return flatten(this.tree);
  }
}
