export class KDTree {
  constructor(k) {
    this.k = k;
  }

  // TODO: design the nodes, a way to insert, and a search for the items in a box.
}
