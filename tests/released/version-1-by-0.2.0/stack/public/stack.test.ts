import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { Stack } from "../src/stack";
import { filled } from "./support/filled";

it("starts empty", () => expect(new Stack().size()).toBe(0));
it("refuses to pop", () => expect(() => new Stack().pop()).toThrow(RangeError));
it.skip("later", () => {});
it.each([
  [1, 2, 3],
  [-1, 3, 2],
  [5, 5, 10],
])("sums %i and %i", (a, b, sum) => expect(filled(a, b).sum()).toBe(sum));
it("sums a file", () => {
  const numbers = readFileSync("data/numbers.txt", "utf8").split(" ").map(Number);
  expect(filled(...numbers).sum()).toBe(15);
});
describe("with one", () => {
  let stack: Stack;
  beforeEach(() => {
    stack = filled(7);
  });
  it("pops it", () => expect(stack.pop()).toBe(7));
  it("counts it", () => expect(stack.size()).toBe(1));
});
