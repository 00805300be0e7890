/** What "vitest", "@jest/globals" and "node:test" export. */
import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from "@vitest/spy";
import { newMockTracker } from "./context.ts";
import type { Declarations } from "./declare.ts";
import { refusingOthers } from "./events.ts";
import type { Run } from "./run.ts";
import type { Body } from "./tree.ts";

interface Frameworks {
  /** What a test has without importing it. The work has none of these. */
  names: Record<string, unknown>;
  modules: Record<string, () => unknown>;
}

export function frameworksFor(declarations: Declarations, run: Run): Frameworks {
  const { describe, test } = declarations;
  const { expect, assert } = run.expecting;
  const [beforeAll, afterAll, beforeEach, afterEach] = (
    ["beforeAll", "afterAll", "beforeEach", "afterEach"] as const
  ).map((name) => declarations.hook(name));
  const setTimeout = (milliseconds?: number): void => {
    run.timeout = milliseconds;
  };
  const spies = {
    fn,
    spyOn,
    isMockFunction,
    clearAllMocks,
    resetAllMocks,
    restoreAllMocks,
    mocked: (one: unknown) => one,
  };
  const common = { describe, suite: describe, test, it: test, beforeEach, afterEach };
  const [skipped, skippedSuite] = [test, describe].map((one) => Reflect.get(one, "skip"));
  const names = {
    ...{ ...common, beforeAll, afterAll, expect, xtest: skipped, xit: skipped, xdescribe: skippedSuite },
    ...{ fit: Reflect.get(test, "only"), fdescribe: Reflect.get(describe, "only") },
    vi: refusingOthers("vi", {
      ...spies,
      setConfig: ({ testTimeout }: { testTimeout?: number }) => setTimeout(testTimeout),
    }),
    jest: refusingOthers("jest", { ...spies, setTimeout }),
  };
  const onTestFinished = (body: Body): number => run.afterwards.push(body);
  const forNode = (): unknown => {
    const call = (...args: unknown[]): unknown => test(...args);
    const modifiers = Object.fromEntries(["skip", "todo", "only"].map((key) => [key, Reflect.get(test, key)]));
    const api = { ...common, ...modifiers, before: beforeAll, after: afterAll, mock: newMockTracker() };
    return refusingOthers("node:test", Object.assign(call, api));
  };
  return {
    names,
    modules: {
      vitest: () => refusingOthers("vitest", { ...names, assert, onTestFinished }),
      "@jest/globals": () => refusingOthers("@jest/globals", names),
      "node:test": forNode,
    },
  };
}
