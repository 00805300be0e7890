import { expect, it } from "vitest";
import { KDTree } from "./tree.ts";

it("starts empty", () => {
  expect(new KDTree(2).entries()).toEqual([]);
});

it("gives a repeated key the new value, and keeps its id", () => {
  const tree = new KDTree(2);
  tree.insert([1, 2], "first", 1);
  tree.insert([1, 2], "second", 2);
  expect(tree.entries()).toMatchObject([{ id: "first", value: 2 }]);
});

it.each([
  [4, 9, 2],
  [5, 9, 2],
  [6, 9, 1],
  [4, 1, 2],
  [5, 1, 2],
  [6, 1, 1],
  [-1, -1, 2],
  [9, 5, 1],
])("puts a third key at %i,%i at depth %i", (x, y, depth) => {
  const tree = new KDTree(2);
  tree.insert([5, 5], "root", 0);
  tree.insert([3, 3], "left", 0);
  tree.insert([x, y], "third", 0);
  expect(tree.entries().find(({ id }) => id === "third")?.depth).toBe(depth);
});
