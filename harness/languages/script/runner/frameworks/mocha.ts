/** The instructor's own mocha, through its own command, so that it reads its configuration. */
import type { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { fromProject, type InstalledStart, prepareGlobal } from "./installed.ts";
import { childId, type Monitor, type Name, WHOLE_FILE } from "./monitor.ts";

interface Suite {
  title: string;
  parent?: Suite;
  suites: Suite[];
  tests: Runnable[];
  eachTest(visit: (test: Runnable) => void): void;
}

interface Runnable {
  type: "test" | "hook";
  title: string;
  parent: Suite;
  pending: boolean;
  _timeout: number;
  retriedTest?(): Runnable | undefined;
  callback?(error: Error): void;
}

type Method<This> = (this: This, ...args: unknown[]) => unknown;

const DEFAULT_TIMEOUT = 2000;
const NO_TIMEOUT = 2 ** 31 - 1;

function suiteName({ parent, title, ...suite }: Suite): Required<Pick<Name, "id" | "titles">> {
  if (!parent) return { id: "", titles: [] };
  const { id, titles } = suiteName(parent);
  const place = parent.suites.findIndex(({ tests }) => tests === suite.tests);
  return { id: childId(id, `s${place}`), titles: [...titles, title] };
}

/** A test that is tried again is a copy. */
function testName(test: Runnable): Name {
  const { id, titles } = suiteName(test.parent);
  const place = test.parent.tests.findIndex((one) => one === test || one === test.retriedTest?.());
  return { id: childId(id, place), titles: [...titles, test.title] };
}

function replace<This>(prototype: object, name: string, make: (original: Method<This>) => Method<This>): void {
  const original = Reflect.get(prototype, name);
  if (original) Reflect.set(prototype, name, make(original));
}

const ownTimeout = ({ _timeout: milliseconds }: Runnable): number =>
  milliseconds === DEFAULT_TIMEOUT || milliseconds >= NO_TIMEOUT ? 0 : milliseconds;

function takeOverTimeouts(prototype: object, monitor: Monitor): void {
  replace(prototype, "resetTimeout", () => () => {});
  replace<Runnable>(
    prototype,
    "timeout",
    (timeout) =>
      function (...args) {
        if (args.length === 0) return NO_TIMEOUT;
        timeout.apply(this, args);
        if (this.callback) monitor.limit(ownTimeout(this));
        return this;
      },
  );
  replace<Runnable>(
    prototype,
    "run",
    (run) =>
      function (then) {
        const leave = monitor.enter(() => this.callback?.(new Error("stopped by the grader")), ownTimeout(this));
        return run.call(this, (...args: unknown[]) => {
          leave();
          Reflect.apply(Object(then), undefined, args);
        });
      },
  );
}

function follow(runner: EventEmitter & { suite: Suite }, monitor: Monitor, finish: () => void): void {
  monitor.ended(WHOLE_FILE);
  runner.once("start", () =>
    runner.suite.eachTest((test) => {
      test.pending ||= !monitor.isWanted(testName(test).id);
    }),
  );
  runner.on("suite", (suite: Suite) => monitor.started({ id: suiteName(suite).id }));
  runner.on("suite end", (suite: Suite) => monitor.moveOn({ id: suiteName(suite).id }));
  runner.on("test", (test: Runnable) => monitor.started(testName(test)));
  runner.on("pass", (test: Runnable) => monitor.ended(testName(test)));
  runner.on("retry", (test: Runnable) => monitor.moveOn(testName(test)));
  runner.on("pending", (test: Runnable) => test.type === "test" && monitor.skipped(testName(test)));
  // After a hook has failed, mocha runs no more of its suite.
  runner.on("fail", (failed: Runnable, thrown: unknown) =>
    monitor.ended(failed.type === "test" ? testName(failed) : { id: suiteName(failed.parent).id }, { thrown }),
  );
  runner.on("end", finish);
}

export const startMocha: InstalledStart = async (options) => {
  const loaded = fromProject("mocha");
  const Mocha = loaded.prototype ? loaded : loaded.default;
  const manifest = fromProject.resolve("mocha/package.json");
  // The usual command may start a second process.
  const command = ["bin/_mocha", fromProject(manifest).bin.mocha]
    .map((path) => join(dirname(manifest), path))
    .find((path) => existsSync(path));

  return (file, monitor) =>
    new Promise((resolve, reject) => {
      const fail = (thrown: unknown): void => {
        monitor.ended(WHOLE_FILE, { thrown });
        monitor.done(true);
      };
      takeOverTimeouts(Mocha.Runnable.prototype, monitor);
      replace(Mocha.Suite.prototype, "bail", () => () => false);
      replace(Mocha.prototype, "parallelMode", () => () => {});
      function Reporter(runner: Parameters<typeof follow>[0]): void {
        follow(runner, monitor, () => resolve(false));
      }
      replace(
        Mocha.prototype,
        "reporter",
        (choose) =>
          function () {
            return choose.call(this, Reporter);
          },
      );
      for (const name of ["loadFiles", "loadFilesAsync"]) {
        replace(
          Mocha.prototype,
          name,
          (load) =>
            function (...args) {
              prepareGlobal(globalThis, file);
              try {
                return Promise.resolve(load.apply(this, args)).catch(fail);
              } catch (thrown) {
                return fail(thrown);
              }
            },
        );
      }
      const { helpers, path } = file.payload;
      process.argv = [process.execPath, command ?? "", ...options, ...helpers, path];
      import(pathToFileURL(command ?? "").href).catch(reject);
    });
};
