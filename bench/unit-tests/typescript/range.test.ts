import { beforeEach, expect, it } from "vitest";
import { KDTree } from "./tree.ts";

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
let tree: InstanceType<typeof KDTree>;

beforeEach(() => {
  tree = new KDTree(2);
  for (let i = 0; i < 100; i++) tree.insert([Math.floor(((i * 37) % 100) / 10), (i * 37) % 10], `k${i}`, i);
});

it.each(DIGITS)("gives a square of side %i its edges", (side) => {
  expect(tree.range([0, 0], [side, side])).toHaveLength((side + 1) ** 2);
});

it.each(DIGITS)("finds the key in column %i by a point", (x) => {
  expect(tree.range([x, 9 - x], [x, 9 - x])[0]?.key).toEqual([x, 9 - x]);
});
