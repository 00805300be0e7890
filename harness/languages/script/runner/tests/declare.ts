/** `describe`, `test` and the hooks, as vitest, jest and node:test all spell them. */
import { rowsOf, titleFor } from "./each.ts";
import { refusingOthers } from "./events.ts";
import { type Body, type HookName, newSuite, nextIdIn, type Options, type Suite } from "./tree.ts";

type Declare = (title: unknown, options: Options, body: Body | undefined, row: unknown[]) => void;

export class Declarations {
  readonly root = newSuite({ id: "", title: "", body() {} });
  /** The suite whose body is running. */
  open: Suite = this.root;

  readonly describe = chain("describe", (title, options, body = () => {}, row) => {
    const { open: parent } = this;
    const suite = newSuite({
      ...options,
      id: nextIdIn(parent),
      title: titleOf(title),
      parent,
      body: () => body(...row),
    });
    parent.children.push(suite);
    this.onSuite(suite);
  });

  readonly test = chain("test", (title, options, body, row) => {
    const { open: parent } = this;
    const node = { ...options, id: nextIdIn(parent), title: titleOf(title), parent };
    parent.children.push({
      ...node,
      kind: "test",
      todo: options.todo || !body,
      body: body ?? (() => {}),
      row,
      children: [],
    });
  });

  constructor(private readonly onSuite: (suite: Suite) => void) {}

  hook(name: HookName): (body: Body, limit?: number | Options) => void {
    return (body, limit) => {
      this.open.hooks[name].push({ body, timeout: typeof limit === "number" ? limit : limit?.timeout });
    };
  }
}

export const titleOf = (title: unknown): string => (typeof title === "function" ? title.name : String(title));

/** The title, the options and the body come in several orders, and a number is a time-out. */
export function readArguments(args: readonly unknown[]): { title: unknown; options: Options; body?: Body } {
  const [first, ...rest] = args;
  const body = args.findLast((arg): arg is Body => typeof arg === "function");
  const timeout = rest.find((arg): arg is number => typeof arg === "number");
  return { title: first, options: { timeout, ...Object(args.find((arg) => typeof arg === "object")) }, body };
}

const MODIFIERS: Record<string, Options> = {
  ...{
    skip: { skip: true },
    todo: { todo: true },
    only: { only: true },
    fails: { fails: true },
    failing: { fails: true },
  },
  // They run one at a time all the same, so that each has its own count of steps.
  ...{ concurrent: {}, sequential: {} },
};

function chain(name: string, declare: Declare, given: Options = {}): Body {
  const withOptions = (more: Options): Body => chain(name, declare, { ...given, ...more });
  const overRows =
    (spreads: boolean) =>
    (table: unknown, ...values: unknown[]) =>
    (...args: unknown[]): void => {
      const { title, options, body } = readArguments(args);
      for (const [i, row] of rowsOf(table, values).entries()) {
        declare(
          titleFor(titleOf(title), row, i),
          { ...options, ...given },
          body,
          spreads && Array.isArray(row) ? row : [row],
        );
      }
    };
  const call = (...args: unknown[]): void => {
    const { title, options, body } = readArguments(args);
    declare(title, { ...options, ...given }, body, []);
  };
  for (const [key, options] of Object.entries(MODIFIERS)) {
    Object.defineProperty(call, key, { get: () => withOptions(options) });
  }
  const skipIf = (skip: unknown): Body => withOptions({ skip });
  const more = { each: overRows(true), for: overRows(false), skipIf, runIf: (runs: unknown) => skipIf(!runs) };
  return refusingOthers(name, Object.assign(call, more));
}
