/** Listens to jest-circus, the part of jest that runs a file's tests. */
import type { Circus } from "@jest/types";
import { childId, type Monitor, type Name, WHOLE_FILE } from "../monitor.ts";

type Node = Circus.TestEntry | Circus.DescribeBlock;

const DEFAULT_TIMEOUT = 5000;
export const RETRY_TIMES = Symbol.for("RETRY_TIMES");

const nameOf = (node: Node): Required<Pick<Name, "id" | "titles">> => {
  if (!node.parent) return { id: "", titles: [] };
  const { id, titles } = nameOf(node.parent);
  return { id: childId(id, node.parent.children.indexOf(node)), titles: [...titles, node.name] };
};

const testsIn = (node: Node): Circus.TestEntry[] => (node.type === "test" ? [node] : node.children.flatMap(testsIn));

/** Call before circus is loaded with this `global`, since it takes its timers then. Returns a handler of its events. */
export function followCircus(global: typeof globalThis, monitor: Monitor): Circus.EventHandler {
  const { setTimeout } = global;
  let [isAboutToCall, leave] = [false, (): void => {}];
  const timer = (expire: () => void, milliseconds: number): unknown => {
    if (!isAboutToCall) return setTimeout(expire, milliseconds);
    isAboutToCall = false;
    leave = monitor.enter(expire, milliseconds === DEFAULT_TIMEOUT ? undefined : milliseconds);
    return {};
  };
  Reflect.set(global, "setTimeout", timer);

  /** The errors as thrown, since circus rewrites those from node:assert. */
  const errors = new Map<Node, unknown>();
  const awaitingRetry = new Set<Circus.TestEntry>();
  const end = (test: Circus.TestEntry): void => {
    const [error] = test.errors;
    const thrown = errors.has(test) ? errors.get(test) : [error].flat()[0];
    monitor.ended(nameOf(test), test.errors.length > 0 ? { thrown } : undefined);
  };

  return (event: Circus.Event, state: Circus.State): void => {
    switch (event.name) {
      case "setup":
        global.setTimeout = setTimeout;
        break;
      case "run_start":
        monitor.ended(WHOLE_FILE);
        // Each test has its own count of steps.
        state.maxConcurrency = 1;
        for (const test of testsIn(state.rootDescribeBlock)) if (!monitor.isWanted(nameOf(test).id)) test.mode = "skip";
        break;
      case "run_describe_start":
        monitor.started({ id: nameOf(event.describeBlock).id });
        break;
      case "run_describe_finish":
        monitor.moveOn({ id: nameOf(event.describeBlock).id });
        break;
      case "test_start":
        errors.delete(event.test);
        monitor.started(nameOf(event.test));
        break;
      case "hook_start":
      case "test_fn_start":
        isAboutToCall = true;
        break;
      case "hook_success":
      case "test_fn_success":
        leave();
        break;
      case "hook_failure":
      case "test_fn_failure":
        leave();
        if (event.test && !errors.has(event.test)) errors.set(event.test, event.error);
        if (event.name === "hook_failure" && event.hook.type === "beforeAll")
          monitor.ended({ id: nameOf(event.hook.parent).id }, { thrown: event.error });
        break;
      case "test_skip":
      case "test_todo":
        monitor.skipped(nameOf(event.test));
        break;
      case "test_done":
        if (event.test.errors.length > 0 && event.test.invocations <= Number(Reflect.get(global, RETRY_TIMES))) {
          awaitingRetry.add(event.test);
          monitor.moveOn(nameOf(event.test));
        } else {
          awaitingRetry.delete(event.test);
          end(event.test);
        }
        break;
      case "run_finish":
        awaitingRetry.forEach(end);
    }
  };
}
