// A sample written for the gradehound project. Its root splits on y, and its hazards are used up like treasure.
import { readFileSync } from "fs";

type Spot = { type: string; at: number[]; value: number; used?: boolean; sides: Spot[] };

const history = process.argv.includes("-h");
const say = (line: string) => history && console.log(line);
const [items, moves] = process.argv.slice(-2).map((file) =>
  (readFileSync(file, "utf8").match(/\S.*/g) ?? []).map((line) => line.trim().split(/\s+/)),
);

function place(spot: Spot | undefined, added: Spot, level: number): Spot {
  if (!spot) return added;
  const side = added.at[level % 2] <= spot.at[level % 2] ? 0 : 1;
  if (`${spot.at}` === `${added.at}`) spot.value += added.value;
  else spot.sides[side] = place(spot.sides[side], added, level + 1);
  return spot;
}

function near(spot: Spot | undefined, at: number[], level: number): Spot[] {
  if (!spot) return [];
  const gap = at[level % 2] - spot.at[level % 2];
  return [
    ...(spot.at.every((c, i) => Math.abs(c - at[i]) <= 5) ? [spot] : []),
    ...(gap <= 5 ? near(spot.sides[0], at, level + 1) : []),
    ...(gap > -5 ? near(spot.sides[1], at, level + 1) : []),
  ];
}

const plain = (spot: Spot) => `${spot.type} ${spot.at.join(" ")} ${spot.value.toFixed(1)}`;

function show(spot: Spot | undefined, margin: string): void {
  if (!spot) return;
  say(margin + plain(spot));
  for (const side of spot.sides) show(side, margin + "  ");
}

let root: Spot | undefined;
for (const [type, x, y, value] of items) root = place(root, { type, at: [+x, +y], value: +value, sides: [] }, 1);
show(root, "");

let total = 0;
say("Player value now 0.0");
for (const [x, y] of moves.map((move) => move.map(Number))) {
  say(`At ${x},${y}: items within ${x - 5},${y - 5} to ${x + 5},${y + 5}`);
  for (const spot of near(root, [x, y], 1).filter((spot) => !spot.used)) {
    spot.used = true;
    total += spot.value;
    say(spot.value < 0 ? `   ${plain(spot)}` : `   ${spot.type} ${spot.value.toFixed(1)} at ${spot.at}`);
  }
  say(`Player value now ${total.toFixed(1)}`);
}
if (!history) console.log(total);
