import { KDTree } from "./kd-tree.ts";

// The arguments are: [-h] treasure.txt positions.txt
function main(args: string[]): void {
  new KDTree(2);
  // TODO: read the treasure file into the tree, then move the player through the positions.
}

main(process.argv.slice(2));
