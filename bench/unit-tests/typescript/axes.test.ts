import { expect, it } from "vitest";
import { KDTree } from "./tree.ts";

it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("finds each of many keys with %i axes", (axes) => {
  const tree = new KDTree(axes);
  const keys = Array.from({ length: 200 }, (_, i) =>
    Array.from({ length: axes }, (_, axis) => ((i + 1) * (37 + 14 * axis)) % 211),
  );
  for (const [i, key] of keys.entries()) tree.insert(key, "k", i);
  for (const [i, key] of keys.entries()) expect(tree.range(key, key)[0]?.value).toBe(i);
});
