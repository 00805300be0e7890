/** One item of a KD-tree, as range() and entries() report it. The grader uses its own copy of this file. */
export interface Entry<V> {
  key: number[];
  id: string;
  value: V;
  /** 0 for the root, 1 for its children, and so on. */
  depth: number;
}
