// A sample written for the gradehound project. Every number is right, and every line is worded in its own way.
const fs = require("fs");

const history = process.argv[2] === "-h";
const words = (file) => fs.readFileSync(file, "utf8").match(/\S+/g) || [];
const say = (line) => history && console.log(line);

function insert(node, item, axis) {
  if (!node) return item;
  if (node.x === item.x && node.y === item.y) node.value += item.value;
  else if (item[axis] <= node[axis]) node.left = insert(node.left, item, axis === "x" ? "y" : "x");
  else node.right = insert(node.right, item, axis === "x" ? "y" : "x");
  return node;
}

function search(node, player, axis, visit) {
  if (!node) return;
  if (Math.abs(node.x - player.x) <= 5 && Math.abs(node.y - player.y) <= 5) visit(node);
  if (player[axis] - 5 <= node[axis]) search(node.left, player, axis === "x" ? "y" : "x", visit);
  if (player[axis] + 5 > node[axis]) search(node.right, player, axis === "x" ? "y" : "x", visit);
}

function print(node, margin) {
  if (!node) return;
  say(`${margin}[${node.type}] (${node.x}, ${node.y}) = ${node.value}`);
  print(node.left, margin + "| ");
  print(node.right, margin + "| ");
}

let root = null;
const items = words(process.argv[history ? 3 : 2]);
for (let i = 0; i < items.length; i += 4) {
  root = insert(root, { type: items[i], x: +items[i + 1], y: +items[i + 2], value: +items[i + 3] }, "x");
}
print(root, "");

let score = 0;
say("Score: 0");
const moves = words(process.argv[history ? 4 : 3]).map(Number);
for (let i = 0; i < moves.length; i += 2) {
  const [x, y] = [moves[i], moves[i + 1]];
  say(`Moved to (${x}, ${y}), searching (${x - 5}, ${y - 5}) through (${x + 5}, ${y + 5})`);
  search(root, { x, y }, "x", (node) => {
    if (node.gone) return;
    node.gone = node.value > 0;
    score += node.value;
    say(`* found ${node.type} worth ${node.value} at (${node.x}, ${node.y})`);
  });
  say(`Score: ${score}`);
}
console.log(`Final score: ${score}`);
