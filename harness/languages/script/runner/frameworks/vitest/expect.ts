/** `expect`, put together from @vitest/expect. vitest itself does so only inside its workers. */
import type { ExpectStatic } from "@vitest/expect";
import { needsInstalled, partOf, SNAPSHOT_MATCHERS } from "../events.ts";

type Packages = typeof import("./packages.ts");

export interface Expecting {
  expect: ExpectStatic;
  begin(testName: string, beforeAssertion: () => void): void;
  /** Throws if the test made too few assertions. */
  finish(): void;
}

export function makeExpect({ matchers, core, ownGlobal }: Packages): Expecting {
  const { chai, getState, setState } = matchers;
  const { JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers } = matchers;
  for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);
  for (const name of SNAPSHOT_MATCHERS) {
    chai.Assertion.addMethod(name, () => {
      throw needsInstalled("vitest", name);
    });
  }

  let test = { calls: 0, isEnough: (_calls: number): boolean => true, beforeAssertion() {} };
  const expect = ((value: unknown, message?: string) => {
    test.calls++;
    test.beforeAssertion();
    const assertion = chai.expect(value, message);
    chai.util.flag(assertion, "vitest-test", core.getCurrentTest());
    return assertion;
  }) as unknown as ExpectStatic;
  Reflect.set(ownGlobal, matchers.GLOBAL_EXPECT, expect);
  setState({}, expect);
  const extend = (added: object): unknown => Reflect.get(chai.expect, "extend").call(chai.expect, expect, added);
  Object.assign(expect, chai.expect, Reflect.get(ownGlobal, matchers.ASYMMETRIC_MATCHERS_OBJECT), {
    assert: chai.assert,
    getState: () => getState(expect),
    extend,
    addEqualityTesters: matchers.addCustomEqualityTesters,
    soft(value: unknown, message?: string) {
      const assertion = expect(value, message);
      chai.util.flag(assertion, "soft", true);
      return assertion;
    },
    unreachable: (message = "this line") => chai.assert.fail(`expected ${message} not to be reached`),
    assertions(count: number) {
      test.isEnough = (calls) => calls === count;
    },
    hasAssertions() {
      test.isEnough = (calls) => calls > 0;
    },
  });
  extend(matchers.customMatchers);

  return {
    expect: partOf("vitest", "expect", expect),
    begin(currentTestName, beforeAssertion) {
      test = { calls: 0, isEnough: () => true, beforeAssertion };
      setState({ currentTestName }, expect);
    },
    finish() {
      if (!test.isEnough(test.calls))
        chai.assert.fail(`The test expected another number of assertions than ${test.calls}.`);
    },
  };
}
