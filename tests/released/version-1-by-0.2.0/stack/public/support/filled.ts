import { Stack } from "../../src/stack";

export function filled(...items: number[]): Stack {
  const stack = new Stack();
  for (const item of items) stack.push(item);
  return stack;
}
