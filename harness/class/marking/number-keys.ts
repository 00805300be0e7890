import type { Deduction } from "../../views/pages/marking.ts";

/** Gives each new deduction its item's lowest free key. No key moves, and one whose deduction has gone stays taken. */
export function withKeysFor(
  deductions: readonly Pick<Deduction, "name" | "item">[],
  keys: Readonly<Record<string, number>>,
): Record<string, number> {
  const all = { ...keys };
  for (const { name, item } of deductions.filter((one) => !(one.name in keys))) {
    const taken = Object.entries(all).flatMap(([other, key]) => (other.startsWith(`${item}/`) ? key : []));
    let key = 1;
    while (taken.includes(key)) key++;
    all[name] = key;
  }
  return all;
}
