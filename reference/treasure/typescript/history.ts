import { type Item, isHazard, type Turn } from "./hunt.ts";

export function printTree(items: readonly Item[]): void {
  for (const item of items) console.log("  ".repeat(item.depth) + listing(item));
}

export function printTurn({ position, low, high, found }: Turn): void {
  console.log(`At ${position.join(",")}: items within ${low.join(",")} to ${high.join(",")}`);
  for (const item of found) console.log(`   ${isHazard(item) ? listing(item) : sighting(item)}`);
}

export function printValue(value: number): void {
  console.log(`Player value now ${asDouble(value)}`);
}

function listing(item: Item): string {
  return `${item.id} ${item.key.join(" ")} ${asDouble(item.value)}`;
}

function sighting(item: Item): string {
  return `${item.id} ${asDouble(item.value)} at ${item.key.join(",")}`;
}

/** As Java prints a double: 25.0, -7.5, 1.0E7. */
function asDouble(value: number): string {
  const size = Math.abs(value);
  const text = size === 0 || (size >= 1e-3 && size < 1e7) ? String(value) : value.toExponential();
  return text.replace(/^-?\d+(?=e|$)/, "$&.0").replace(/e\+?/, "E");
}
