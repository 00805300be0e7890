export class KDTree {
  readonly k: number;

  constructor(k: number) {
    this.k = k;
  }

  // TODO: design the nodes, a way to insert, and a search for the items in a box.
}
