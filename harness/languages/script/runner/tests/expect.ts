/** `expect`, put together from vitest's own packages. */
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  chai,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";
import { checkBuiltIns, refusingOthers, unsupported } from "./events.ts";
import { judgeAsJest } from "./jest-matchers.ts";
import { ownGlobal } from "./own-global.ts";
import type { Dialect } from "./payload.ts";

const SNAPSHOTS = `toMatchSnapshot toMatchInlineSnapshot toMatchFileSnapshot toThrowErrorMatchingSnapshot
  toThrowErrorMatchingInlineSnapshot`.split(/\s+/);
/** A check takes several times as long as an assertion, so in a long test most go without. */
const CHECKED_CALLS = 16;

export interface Expecting {
  expect: unknown;
  assert: unknown;
  begin(): void;
  /** Awaits the assertions that the test did not, and throws if too few were made. */
  finish(): Promise<void>;
}

export function makeExpect(dialect: () => Dialect): Expecting {
  for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);
  for (const name of SNAPSHOTS) {
    chai.Assertion.addMethod(name, () => {
      throw unsupported(name);
    });
  }
  judgeAsJest(() => dialect() === "jest");

  let test = { calls: 0, isEnough: (_calls: number): boolean => true, promises: [] as Promise<unknown>[] };
  const expect = ((value: unknown, message?: string) => {
    if (++test.calls <= CHECKED_CALLS || Number.isInteger(Math.log2(test.calls))) checkBuiltIns();
    const assertion = chai.expect(value, message);
    chai.util.flag(assertion, "vitest-test", test);
    return assertion;
  }) as unknown as ExpectStatic;
  Reflect.set(ownGlobal, GLOBAL_EXPECT, expect);
  setState({}, expect);
  const extend = (matchers: object): unknown => Reflect.get(chai.expect, "extend").call(chai.expect, expect, matchers);
  Object.assign(expect, chai.expect, Reflect.get(ownGlobal, ASYMMETRIC_MATCHERS_OBJECT), {
    assert: chai.assert,
    getState: () => getState(expect),
    extend,
    addEqualityTesters: addCustomEqualityTesters,
    unreachable: (message = "this line") => chai.assert.fail(`expected ${message} not to be reached`),
    assertions(count: number) {
      test.isEnough = (calls) => calls === count;
    },
    hasAssertions() {
      test.isEnough = (calls) => calls > 0;
    },
  });
  extend(customMatchers);

  return {
    expect: refusingOthers("expect", expect),
    assert: chai.assert,
    begin() {
      test = { calls: 0, isEnough: () => true, promises: [] };
    },
    async finish() {
      await Promise.all(test.promises);
      if (!test.isEnough(test.calls))
        chai.assert.fail(`The test expected another number of assertions than ${test.calls}.`);
    },
  };
}
