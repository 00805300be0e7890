/**
 * Treasure hunt.
 *
 * Submitted by: Sample Student
 * Submitted on: Tuesday, December 29, 2026
 * A sample written for the gradehound project; no outside help.
 */
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { KDTree } from "./lib/kd-tree.js";
import { Loot, asDouble } from "./lib/loot.js";

const REACH = 5;

async function* records(path: string): AsyncGenerator<string[]> {
  for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
    const fields = line.match(/\S+/g);
    if (fields) yield fields;
  }
}

const { values: flags, positionals } = parseArgs({
  options: { history: { type: "boolean", short: "h" } },
  allowPositionals: true,
});
const [treasurePath, positionsPath] = positionals;
const log: (line: string) => void = flags.history ? (line) => console.log(line) : () => {};

const tree = new KDTree<Loot>(2);
for await (const [type, x, y, value] of records(treasurePath)) {
  const key = [Number(x), Number(y)];
  tree.upsert(key, (old) => new Loot(old?.type ?? type, key, (old?.value ?? 0) + Number(value)));
}
tree.forEach((loot, depth) => log("  ".repeat(depth) + loot.listing));

let total = 0;
log(`Player value now ${asDouble(total)}`);
for await (const fields of records(positionsPath)) {
  const centre = fields.map(Number);
  const low = centre.map((c) => c - REACH);
  const high = centre.map((c) => c + REACH);
  log(`At ${centre}: items within ${low} to ${high}`);
  for (const loot of tree.search(low, high)) {
    if (!loot.trigger()) continue;
    total += loot.value;
    log(`   ${loot.sighting}`);
  }
  log(`Player value now ${asDouble(total)}`);
}

if (!flags.history) console.log(total);
