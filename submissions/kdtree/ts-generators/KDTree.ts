// A sample written for the gradehound project.
import { Entry } from "./Entry";
import { KDNode } from "./KDNode";

export class KDTree<V> {
  private root?: KDNode<V>;

  constructor(readonly k: number) {}

  insert(key: number[], id: string, value: V): void {
    if (this.root) this.root.put(key, id, value);
    else this.root = new KDNode(key.slice(0, this.k), id, value, 0);
  }

  range(low: number[], high: number[]): Entry<V>[] {
    return [...(this.root?.within(low, high) ?? [])];
  }

  entries(): Entry<V>[] {
    return [...(this.root?.preorder() ?? [])];
  }
}
