/** What a test's body is handed. */
import type { MockTracker } from "node:test";
import { refusingOthers, unsupported } from "./events.ts";
import type { Dialect } from "./payload.ts";
import type { Body, Test } from "./tree.ts";

interface Controls {
  expect: unknown;
  skip(): void;
  afterwards(body: Body): void;
  subtest(...args: unknown[]): Promise<void>;
}

/** Thrown to leave a test that has skipped itself. */
const SKIP = Object.freeze({ message: "skipped" });

const NEVER_ABORTED = new AbortController();

/** Calls a test or a hook. One that takes a callback ends when that is called. */
export function callWith(body: Body, row: readonly unknown[], context: object, dialect: Dialect): unknown {
  const args = dialect === "jest" ? row : [...row, context];
  if (dialect === "vitest" || body.length <= args.length) return body(...args);
  return new Promise((resolve, reject) =>
    body(...args, (error: unknown) => (error ? reject(error) : resolve(undefined))),
  );
}

export function contextFor(test: Test, dialect: Dialect, { expect, skip, afterwards, subtest }: Controls): object {
  const { signal } = NEVER_ABORTED;
  if (dialect !== "node") {
    const leave = (condition: unknown = true): void => {
      if (!condition) return;
      skip();
      throw SKIP;
    };
    return { expect, task: { name: test.title }, skip: leave, onTestFinished: afterwards, signal };
  }
  let mock: MockTracker | undefined;
  return refusingOthers("t", {
    ...{ name: test.title, signal, test: subtest, skip, todo: skip, after: afterwards, diagnostic() {} },
    get assert() {
      return refusingOthers("t.assert", { ...require("node:assert") });
    },
    get mock() {
      if (!mock) afterwards(() => mock?.reset());
      mock ??= newMockTracker();
      return mock;
    },
  });
}

/** Node's own, but for its mocks of modules. */
export function newMockTracker(): MockTracker {
  const tracker: MockTracker = new (require("node:test").mock.constructor)();
  const module = (): never => {
    throw unsupported("mock.module");
  };
  return Object.assign(tracker, { module });
}
