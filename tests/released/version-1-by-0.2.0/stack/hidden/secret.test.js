const { Stack } = require("../src/stack");

test("pops the last of two", () => {
  const stack = new Stack();
  stack.push(1);
  stack.push(48611);
  expect(stack.pop()).toBe(48611);
});
test("sums nothing", () => expect(new Stack().sum()).toBe(0));
