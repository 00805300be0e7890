/** Runs node:test. The tests get wrapped versions of its functions, and a reporter collects the results. */
import { AsyncLocalStorage } from "node:async_hooks";
import { ending } from "../steps.ts";
import { stopAsMissing } from "./events.ts";
import type { QuickRun } from "./load.ts";
import { childId, type Monitor, type Name, nextTurn, WHOLE_FILE } from "./monitor.ts";

type Body = (this: unknown, ...args: unknown[]) => unknown;

interface Node extends Name {
  titles: readonly string[];
  children: Node[];
  /** How many of the children the reporter has reached. */
  reported: number;
  isSuite: boolean;
}

interface Verdict {
  nesting: number;
  skip?: unknown;
  todo?: unknown;
  details?: { error?: { failureType?: string; cause?: unknown } };
}

const HOOKS = ["before", "after", "beforeEach", "afterEach"];
const parents = new AsyncLocalStorage<Node>();
let onEvent = (_type: string, _verdict: Verdict): void => {};
let reporterStarts = (): void => {};
const reporting = new Promise<void>((resolve) => {
  reporterStarts = resolve;
});

/** For --test-reporter. */
export async function* reporter(events: AsyncIterable<{ type: string; data: Verdict }>): AsyncGenerator<string> {
  reporterStarts();
  for await (const { type, data } of events) onEvent(type, data);
  yield "";
}

/** One file's tests. Node has one root for the whole process, on which each file declares its own in turn. */
class TestFile {
  readonly root: Node = { id: "", titles: [], children: [], reported: 0, isSuite: true };
  hasRootHooks = false;
  private readonly open = [this.root];
  private ended = 0;
  private onEnd = (): void => {};

  constructor(private readonly monitor: Monitor) {}

  /** `test`, `describe` or `t.test`. The title, the options and the body are each optional. */
  declaring(declare: Body, isSuite: boolean, fixedParent?: Node): Body {
    return (...args) => {
      const parent = fixedParent ?? parents.getStore() ?? this.root;
      const body = args.find((arg): arg is Body => typeof arg === "function") ?? (() => {});
      const { timeout, ...options } = Object(args.find((arg) => typeof arg === "object"));
      const title = typeof args[0] === "string" ? args[0] : body.name || "<anonymous>";
      const id = childId(parent.id, parent.children.length);
      const node: Node = { id, titles: [...parent.titles, title], children: [], reported: 0, isSuite };
      // A test that is not awaited must still be the first to run.
      const waits = parent.isSuite || parent.children.length > 0;
      parent.children.push(node);
      const wrapped: Body = isSuite
        ? (context) => parents.run(node, () => body.call(context, context))
        : async (context) => {
            if (waits) await this.earlierVerdicts();
            this.monitor.started(node);
            await parents.run(node, () => this.call(body, this.contextOf(node, context), timeout));
          };
      const skip = this.monitor.isWanted(id) ? {} : { skip: true };
      return declare(title, { ...options, concurrency: 1, ...skip }, wrapped);
    };
  }

  hooking(declare: Body): Body {
    return (body, options) => {
      this.hasRootHooks ||= !parents.getStore();
      const { timeout, ...rest } = Object(options);
      const wrapped: Body = async (context) => {
        await this.earlierVerdicts();
        await this.call(Object(body), context, timeout);
      };
      return declare(wrapped, rest);
    };
  }

  onEvent(type: string, { nesting, skip, todo, details }: Verdict): void {
    const parent = this.open[nesting];
    const next = type === "test:start" ? parent?.children[parent.reported++] : undefined;
    if (next) this.open[nesting + 1] = next;
    const node = this.open[nesting + 1];
    if (!node || (type !== "test:pass" && type !== "test:fail")) return;
    const { error } = details ?? {};
    const isOwnFailure = error && error.failureType !== "subtestsFailed";
    const failure = error && { thrown: unwrapped(error) };
    if (node.isSuite) this.monitor.ended({ id: node.id }, isOwnFailure ? failure : undefined);
    else if (skip || todo) this.monitor.skipped(node);
    // Its `describe` fails next, with the cause.
    else if (!(parent?.isSuite && error?.failureType === "cancelledByParent")) this.monitor.ended(node, failure);
    if (nesting === 0) this.ended++;
    this.onEnd();
  }

  allEnded(): Promise<void> {
    return new Promise((resolve) => {
      this.onEnd = () => this.ended === this.root.children.length && resolve();
      this.onEnd();
    });
  }

  /** The reporter gets a test's result a moment after the test has ended. */
  private async earlierVerdicts(): Promise<void> {
    await reporting;
    await nextTurn();
  }

  private contextOf(node: Node, given: unknown): object {
    const context = Object(given);
    context.test = this.declaring(context.test.bind(context), false, node);
    for (const name of HOOKS) context[name] = this.hooking(context[name].bind(context));
    return context;
  }

  /** A body with a second parameter ends when it calls that callback. */
  private call(body: Body, context: unknown, milliseconds?: number): Promise<unknown> {
    let leave = (): void => {};
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(new Error("stopped by the grader"));
      leave = this.monitor.enter(abort, Number.isFinite(milliseconds) ? milliseconds : undefined);
      if (body.length !== 2) return void Promise.resolve(body.call(context, context)).then(resolve, reject);
      let hasReturned = false;
      const done = (error: unknown): void =>
        hasReturned ? (error ? reject : resolve)(error) : queueMicrotask(() => done(error));
      const result = body.call(context, context, done);
      hasReturned = true;
      if (result instanceof Promise) reject(new Error("The test takes a callback, and returns a promise too."));
    })
      .then(() => {
        // The test may have caught what stopped the code.
        if (ending()) throw new Error("stopped by the grader");
      })
      .finally(() => leave());
  }
}

const unwrapped = (error: { cause?: unknown }): unknown =>
  error.cause instanceof Object
    ? error.cause
    : Object.assign(new Error(String(error.cause)), { name: "AssertionError" });

export const runNodeTest: QuickRun = async (load, monitor) => {
  const real = require("node:test");
  const file = new TestFile(monitor);
  onEvent = (type, verdict) => file.onEvent(type, verdict);
  const withModifiers = (declare: Body, isSuite: boolean): Body => {
    const modified = ["skip", "todo", "only"].map((key) => [key, file.declaring(Reflect.get(declare, key), isSuite)]);
    return Object.assign(file.declaring(declare, isSuite), Object.fromEntries(modified));
  };
  const [test, describe] = [withModifiers(real.test, false), withModifiers(real.describe, true)];
  const hooks = Object.fromEntries(HOOKS.map((name) => [name, file.hooking(real[name])]));
  // Node's mock.module works only on files that Node itself loads, and here our loader does that.
  real.mock.module = () => {
    throw stopAsMissing("The test uses mock.module, which is not supported.");
  };
  const api = Object.assign(
    test,
    { ...real, ...test, test, it: test, describe, suite: describe, mock: real.mock },
    hooks,
  );
  try {
    await load({ names: {}, modules: { "node:test": api } });
  } catch (thrown) {
    monitor.ended(WHOLE_FILE, { thrown });
    return false;
  }
  await file.allEnded();
  real.mock.reset();
  return !file.hasRootHooks;
};
