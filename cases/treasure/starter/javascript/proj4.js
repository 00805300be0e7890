import { KDTree } from "./kd-tree.js";

// The arguments are: [-h] treasure.txt positions.txt
function main(args) {
  new KDTree(2);
  // TODO: read the treasure file into the tree, then move the player through the positions.
}

main(process.argv.slice(2));
