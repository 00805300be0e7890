/** Listens to @vitest/runner, the part of vitest that runs a file's tests. */
import type { Suite, Task, Test, VitestRunner } from "@vitest/runner";
import { childId, type Monitor, type Name, WHOLE_FILE } from "../monitor.ts";

/** The configured default, which marks a test or a hook as having no time-out of its own. */
export const NO_TIMEOUT = 2 ** 31 - 1;
const TIMES_OUT = /TimeoutError|TimeoutMsg/;

type Timers = Pick<typeof globalThis, "setTimeout" | "clearTimeout">;

function nameOf(task: Task): Required<Name> {
  if ("filepath" in task) return { id: "", titles: [], tags: [] };
  const parent = task.suite ?? task.file;
  const { id, titles } = nameOf(parent);
  return { id: childId(id, parent.tasks.indexOf(task)), titles: [...titles, task.name], tags: task.tags ?? [] };
}

const tasksIn = (task: Task): Task[] => [task, ...("tasks" in task ? task.tasks.flatMap(tasksIn) : [])];

/** Runs ours first, and then what the runner did before. */
function before<Key extends keyof VitestRunner>(runner: VitestRunner, key: Key, ours: VitestRunner[Key]): void {
  const own = runner[key];
  Reflect.set(runner, key, (...args: unknown[]) => {
    Reflect.apply(Object(ours), runner, args);
    return own && Reflect.apply(Object(own), runner, args);
  });
}

/** `timers` are vitest's private ones. It starts a timer for each hook and test, which tells us that one began. */
export function followVitest(
  runner: VitestRunner,
  getFn: (test: Test) => () => unknown,
  timers: Timers,
  monitor: Monitor,
): void {
  const { setTimeout, clearTimeout } = timers;
  Object.assign(timers, {
    setTimeout: (expire: () => void, milliseconds: number, ...rest: []) =>
      TIMES_OUT.test(String(expire))
        ? { leave: monitor.enter(expire, milliseconds === NO_TIMEOUT ? undefined : milliseconds) }
        : setTimeout(expire, milliseconds, ...rest),
    clearTimeout: (timer?: NodeJS.Timeout & { leave?(): void }) => (timer?.leave ? timer.leave() : clearTimeout(timer)),
  });

  /** The errors as thrown, since vitest keeps only copies. */
  const errors = new Map<Task, unknown>();
  const failureOf = (task: Task): { thrown: unknown } | undefined =>
    task.result?.state === "fail" ? { thrown: errors.get(task) ?? task.result.errors?.[0] } : undefined;
  const unreported = new Set<Test>();
  const reportSkipped = (suite: Suite): void => {
    for (const test of tasksIn(suite))
      if (test.type === "test" && unreported.delete(test)) monitor.skipped(nameOf(test));
  };

  runner.runTask = async (test) => {
    try {
      await getFn(test)();
    } catch (error) {
      // Unless we stopped it ourselves, the test passed and was late only by the wall clock.
      if (/^Test timed out in/.test(Object(error).message)) return;
      errors.set(test, error);
      throw error;
    }
  };
  before(runner, "onBeforeRunFiles", (files) => {
    for (const file of files) {
      monitor.ended(WHOLE_FILE, failureOf(file));
      for (const task of tasksIn(file)) {
        // Each test has its own count of steps.
        task.concurrent = false;
        if (!monitor.isWanted(nameOf(task).id)) task.mode = "skip";
        else if (task.type === "test" && !failureOf(file)) unreported.add(task);
      }
    }
  });
  before(runner, "onBeforeRunSuite", (suite) => monitor.started({ id: nameOf(suite).id }));
  before(runner, "onBeforeTryTask", (test) => {
    errors.delete(test);
    monitor.started(nameOf(test));
  });
  before(runner, "onAfterRunTask", (test) => {
    unreported.delete(test as Test);
    monitor.ended(nameOf(test), failureOf(test));
  });
  before(runner, "onAfterRunSuite", (suite) => {
    const hasFailedItself = suite.result?.errors?.length && tasksIn(suite).some((task) => unreported.has(task as Test));
    if (hasFailedItself) monitor.ended({ id: nameOf(suite).id }, failureOf(suite));
    else monitor.moveOn(nameOf(suite));
    reportSkipped(suite);
  });
  before(runner, "onAfterRunFiles", (files) => files.forEach(reportSkipped));
}
