import type { Evidence } from "gradehound";
import { spotOf } from "../engine.ts";
import { forms, type ItemLine } from "./lines.ts";
import { briefly, right, type Verdict, VOID, wrong } from "./verdict.ts";

/** One question for each item, one for lines that belong to no item, and one for the order. */
export function judgeTree(name: string, expected: readonly ItemLine[], printed: readonly ItemLine[]): Verdict[] {
  const types = new Map(expected.map((item) => [spotOf(item), item.type]));
  const actual = printed.map((line) => ({ ...line, type: line.type ?? types.get(spotOf(line)) }));
  const evidence = (summary: string, show: (lines: readonly ItemLine[]) => string): Evidence => ({
    where: `${name}, the tree`,
    summary,
    comparison: { expected: show(expected), actual: show(actual) },
  });

  const items = expected.map((item) => {
    const lines = actual.filter((line) => spotOf(line) === spotOf(item)).map(forms.listing);
    if (lines.length === 1 && lines[0] === forms.listing(item)) return right("tree-items");
    const has = lines.length === 0 ? "no line" : lines.length === 1 ? `"${lines[0]}"` : `${lines.length} lines`;
    const summary = `Your tree has ${has} for the spot ${spotOf(item)}. It should hold "${forms.listing(item)}" there.`;
    return wrong("tree-items", briefly(lines.sort()) || "missing", () => evidence(summary, bySpot));
  });

  const strays = actual.filter((line) => !types.has(spotOf(line))).map(spotOf);
  const strayItems =
    strays.length === 0
      ? VOID
      : wrong("tree-items", briefly(strays.toSorted()), () =>
          evidence(`Your tree has a line for ${strays[0]}, where the file has no item.`, bySpot),
        );

  return [...items, strayItems, judgeOrder(expected, actual, (summary) => evidence(summary, inOrder))];
}

function judgeOrder(
  expected: readonly ItemLine[],
  actual: readonly ItemLine[],
  evidence: (summary: string) => Evidence,
): Verdict {
  const order = actual.map(spotOf);
  const printed = new Set(order);
  const rightOrder = expected.map(spotOf).filter((spot) => printed.has(spot));
  if (rightOrder.length < 2) return VOID;
  const first = order.findIndex((spot, index) => spot !== rightOrder[index]);
  if (first < 0) return right("tree-order");
  // A tree of other items has another shape for that reason alone.
  if (order.length !== expected.length || rightOrder.length !== expected.length) return VOID;
  return wrong("tree-order", `from line ${first + 1}: ${briefly(order.slice(first))}`, () =>
    evidence(
      `Line ${first + 1} of the tree should be the item at ${rightOrder[first]}, but is that at ${order[first]}.`,
    ),
  );
}

const inOrder = (lines: readonly ItemLine[]): string => lines.map(forms.listing).join("\n");

const bySpot = (lines: readonly ItemLine[]): string => inOrder(lines.toSorted((a, b) => a.x - b.x || a.y - b.y));
