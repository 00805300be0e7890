/** Runs the tests of one file, one at a time and in their order. */
import { isWithin } from "../../../../assignment/tests/results.ts";
import type { Attempts, Trouble } from "./attempt.ts";
import { callWith, contextFor } from "./context.ts";
import { readArguments, titleOf } from "./declare.ts";
import { tell } from "./events.ts";
import type { Expecting } from "./expect.ts";
import { describeTrouble } from "./failure.ts";
import type { Dialect } from "./payload.ts";
import { type Body, type HookName, hasOnly, nameOf, nextIdIn, pathTo, type Suite, type Test } from "./tree.ts";

export interface Run {
  dialect: Dialect;
  attempts: Attempts;
  expecting: Expecting;
  /** None means all. */
  ids: readonly string[];
  /** The exports of the work's files that the tests import, by their names. */
  imported: Map<string, unknown>;
  /** In milliseconds, where the file sets one for all of its tests. */
  timeout?: number;
  /** What is to be done when the current test has ended. */
  afterwards: Body[];
}

export function report(node: Suite | Test, trouble: Trouble | undefined, run: Run): void {
  const { fields = [], fault } = trouble ? describeTrouble(trouble, run.imported) : {};
  tell(trouble ? "failed" : "passed", [...nameOf(node), ...fields], fault);
  run.attempts.renewSteps();
}

const isWanted = ({ id }: Suite | Test, { ids }: Run): boolean =>
  ids.length === 0 || ids.some((one) => isWithin(one, id));

function isSkipped(node: Suite | Test, { dialect }: Run): boolean {
  const path = pathTo(node);
  // node:test heeds `only` just when it is told to.
  const isLeftOut = dialect !== "node" && path.some(hasOnly) && !hasOnly(node) && !path.some(({ only }) => only);
  return isLeftOut || path.some(({ skip, todo }) => skip || todo);
}

function skip(node: Suite | Test): void {
  if (node.kind === "test") tell("skipped", nameOf(node));
  for (const child of node.children) skip(child);
}

export async function runSuite(suite: Suite, run: Run): Promise<void> {
  if (!isWanted(suite, run)) return;
  if (isSkipped(suite, run)) return skip(suite);
  tell("started", nameOf(suite));
  const afterwards: Body[] = [];
  const trouble = await runHooks([suite], "beforeAll", {}, afterwards, run);
  for (const child of trouble ? [] : suite.children) {
    await (child.kind === "suite" ? runSuite(child, run) : runTest(child, run));
  }
  const late = await tidyUp([suite], "afterAll", {}, afterwards, run);
  report(suite, trouble ?? late, run);
}

/** Resolves to whether it did not fail. */
async function runTest(test: Test, run: Run): Promise<boolean> {
  if (!isWanted(test, run)) return true;
  if (isSkipped(test, run)) {
    skip(test);
    return true;
  }
  tell("started", nameOf(test));
  const { dialect, attempts, expecting } = run;
  const suites = test.parent?.kind === "suite" ? pathTo(test).filter((node) => node.kind === "suite") : [];
  const afterwards: Body[] = [];
  run.afterwards = afterwards;
  let [hasSkipped, subtests] = [false, Promise.resolve(true)];
  const context = contextFor(test, dialect, {
    expect: expecting.expect,
    skip() {
      hasSkipped = true;
    },
    afterwards: (body) => afterwards.push(body),
    async subtest(...args) {
      const { title, options, body = () => {} } = readArguments(args);
      const node = { ...options, id: nextIdIn(test), title: titleOf(title), parent: test, body };
      const child: Test = { ...node, kind: "test", row: [], children: [] };
      test.children.push(child);
      subtests = subtests.then(async (soFar) => (await runTest(child, run)) && soFar);
      await subtests;
    },
  });

  expecting.begin();
  let trouble = await runHooks(suites, "beforeEach", context, afterwards, run);
  if (!trouble) {
    limit(pathTo(test).findLast(({ timeout }) => timeout)?.timeout ?? run.timeout);
    trouble = await attempts.run(async () => {
      await callWith(test.body, test.row, context, dialect);
      await expecting.finish();
    });
    if (test.fails && !(trouble && "stop" in trouble)) trouble = trouble ? undefined : failing("The test was to fail.");
  }
  if (!(await subtests)) trouble ??= failing("A test inside this one fails.");
  const late = await tidyUp(suites.toReversed(), "afterEach", context, afterwards, run);
  if (hasSkipped) tell("skipped", nameOf(test));
  else report(test, trouble ?? late, run);
  return hasSkipped || !(trouble ?? late);
}

const failing = (message: string): Trouble => ({
  thrown: Object.assign(new Error(message), { name: "AssertionError" }),
});

function limit(milliseconds: number | undefined): void {
  if (milliseconds && Number.isFinite(milliseconds)) tell("limit", [String(milliseconds / 1000)]);
}

/** Stops at the first that fails. In vitest, a hook may return a function that undoes it. */
async function runHooks(
  suites: Suite[],
  name: HookName,
  context: object,
  afterwards: Body[],
  run: Run,
): Promise<Trouble | undefined> {
  for (const { body, timeout } of suites.flatMap(({ hooks }) => hooks[name])) {
    limit(timeout);
    const trouble = await run.attempts.run(async () => {
      const result = await callWith(body, [], context, run.dialect);
      if (typeof result === "function" && run.dialect === "vitest") afterwards.push(result as Body);
    });
    if (timeout) tell("limit", ["0"]);
    if (trouble) return trouble;
  }
  return undefined;
}

/** Runs them all, and resolves to the first trouble. */
async function tidyUp(
  suites: Suite[],
  name: HookName,
  context: object,
  afterwards: Body[],
  run: Run,
): Promise<Trouble | undefined> {
  const hooks = suites.flatMap(({ hooks }) => (run.dialect === "vitest" ? hooks[name].toReversed() : hooks[name]));
  let first: Trouble | undefined;
  for (const body of [...hooks.map((hook) => hook.body), ...afterwards.toReversed()]) {
    const trouble = await run.attempts.run(() => callWith(body, [], context, run.dialect));
    first ??= trouble;
  }
  return first;
}
