/** Where jest's verdict is known to differ from vitest's, tests that were written for jest get jest's. */
import { addCustomEqualityTesters, chai, ObjectContaining } from "@vitest/expect";

/** Gives the arguments for vitest's own matcher, or throws. */
type Adapter = (assertion: object, args: unknown[]) => unknown[];

const actualIn = (assertion: object): unknown => chai.util.flag(assertion, "object");

const toThrow: Adapter = (assertion, [expected]) => {
  const isRejection = chai.util.flag(assertion, "promise") === "rejects" && !chai.util.flag(assertion, "negate");
  if (isRejection && !(actualIn(assertion) instanceof Error)) chai.assert.fail("expected a rejection with an Error");
  if (expected instanceof Error) return [new ObjectContaining({ message: expected.message })];
  return [expected === "" ? undefined : expected];
};

const toBeCloseTo: Adapter = (assertion, args) => {
  chai.assert.isNumber(actualIn(assertion));
  return args;
};

export function judgeAsJest(isJest: () => boolean): void {
  for (const [name, adapt] of Object.entries({ toThrow, toThrowError: toThrow, toBeCloseTo })) {
    const vitests: (...args: unknown[]) => unknown = Reflect.get(chai.Assertion.prototype, name);
    Reflect.set(chai.Assertion.prototype, name, function (this: object, ...args: unknown[]) {
      return vitests.apply(this, isJest() ? adapt(this, args) : args);
    });
  }
  addCustomEqualityTesters([
    (a: unknown, b: unknown) =>
      isJest() && a instanceof Error && b instanceof Error ? a.message === b.message : undefined,
  ]);
}
