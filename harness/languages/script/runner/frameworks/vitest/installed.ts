/** The instructor's own vitest, with its configuration. It runs each file on a thread of its own. */

import { mkdirSync, promises, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Test, VitestRunner } from "@vitest/runner";
import { borrowSwitches, exposeSwitches, lendSwitches, type Switches } from "../../changes.ts";
import { flush, settings } from "../../channel.ts";
import { exitInPlaceOfKill } from "../../self-kill.ts";
import { ENVIRONMENTS } from "../environments.ts";
import { countInEveryContext, type InstalledFile, type InstalledStart, optionIn, prepareGlobal } from "../installed.ts";
import { Monitor } from "../monitor.ts";
import { holdsSolution } from "../secret-files.ts";
import { followVitest, NO_TIMEOUT } from "./follow.ts";

interface Handover {
  file: InstalledFile;
  marker: string;
  switches: Switches;
  /** The single element becomes 1 when the thread has finished the file. */
  hasFinished: Uint8Array;
}

const SAFE_TIMERS = "vitest:SAFE_TIMERS";
const HANDOVER = "gradehound";
/** The imports for which vite, on the main thread, gives a file's contents. */
const AS_TEXT = /[?&](raw|url|inline)\b/;
const DEFAULT_TIMEOUTS = { testTimeout: 5000, hookTimeout: 10_000 };
const [STARTER, RUNNER] = ["vitest.mjs", "runner.mjs"].map((name) => resolve(".gradehound", name));

/** These files are written into the project, so that their imports resolve to its vitest. */
const FILES = (): string[] => [
  'export { createVitest } from "vitest/node";',
  `import { createRequire } from "node:module";
import * as vitest from "vitest";
const [runners, suite] = ["vitest/runners", "vitest/suite"];
const Runner = vitest.TestRunner ?? (await import(runners)).VitestTestRunner;
const getFn = Runner.getTestFn ?? (await import(suite)).getFn;
export default createRequire(import.meta.url)(${JSON.stringify(__filename)})(Runner, getFn);`,
];

const threads = (): typeof import("node:worker_threads") => require("node:worker_threads");

/** vite writes its compiled configuration into node_modules, and tries elsewhere only after an EACCES error. */
async function withPackagesReadOnly<T>(start: () => Promise<T>): Promise<T> {
  const { mkdir } = promises;
  Reflect.set(promises, "mkdir", (path: string, options: object) =>
    path.endsWith(".vite-temp") ? Promise.reject({ code: "EACCES" }) : mkdir(path, options),
  );
  return start().finally(() => Reflect.set(promises, "mkdir", mkdir));
}

export const startVitest: InstalledStart = async (options) => {
  // The native tools under vite would start a thread for each core.
  for (const name of ["RAYON_NUM_THREADS", "ROLLDOWN_WORKER_THREADS", "TOKIO_WORKER_THREADS", "GOMAXPROCS"])
    process.env[name] = "2";
  // Their allocator would reserve a gigabyte of the sandbox's limit, and leave Node 24 no room for a thread.
  process.env.MIMALLOC_ARENA_RESERVE = "64MiB";
  // Outside CI, a snapshot that is missing is written, and its test passes.
  Object.assign(process.env, ENVIRONMENTS.vitest, { CI: "true" });
  mkdirSync(".gradehound", { recursive: true });
  for (const [i, text] of FILES().entries()) writeFileSync([STARTER, RUNNER][i] ?? "", text);
  let isWorkSecret = false;
  const secrecy = {
    name: "gradehound",
    enforce: "pre",
    load(id: string): void {
      if (isWorkSecret && AS_TEXT.test(id) && holdsSolution(id.replace(/\?.*/s, "")))
        throw new Error("A test may not read the solution.");
    },
  };
  const { createVitest } = await import(pathToFileURL(STARTER ?? "").href);
  const vitest = await withPackagesReadOnly<Installed>(() =>
    createVitest(
      "test",
      {
        ...{ config: optionIn(options, "--config", "-c"), watch: false, cache: false, bail: 0, update: false },
        ...{ pool: "threads", maxWorkers: 1, minWorkers: 1, isolate: true, runner: RUNNER, allowOnly: true },
        ...{ reporters: [{}], coverage: { enabled: false }, disableConsoleIntercept: true, passWithNoTests: true },
        ...(options.includes("--globals") && { globals: true }),
        ...(optionIn(options, "--environment") && { environment: optionIn(options, "--environment") }),
      },
      {
        cacheDir: resolve(".gradehound/vite"),
        plugins: [secrecy],
        // Nothing listens, but vite would look the name "localhost" up.
        server: { host: "127.0.0.1", watch: null, ws: false },
      },
    ),
  );
  await (vitest.standalone ?? vitest.init).call(vitest);

  return async (file) => {
    ({ isWorkSecret } = file.payload);
    const hasFinished = new Uint8Array(new SharedArrayBuffer(1));
    const handover: Handover = { file, marker: settings.marker, switches: lendSwitches(), hasFinished };
    threads().setEnvironmentData(HANDOVER, handover as never);
    const [project] = vitest.projects;
    const specification = project?.createSpecification(resolve(file.payload.path));
    const { unhandledErrors } = await vitest.runTestSpecifications([specification]);
    if (hasFinished[0]) return true;
    // The thread has gone, so the test that it was in is the one to blame.
    const cause = unhandledErrors.map((error) => `${error.message} ${Object(error.cause).message ?? ""}`).join("\n");
    throw new Error(cause);
  };
};

/** What is used of vitest/node, in all its recent versions. */
interface Installed {
  projects: { createSpecification(path: string): unknown }[];
  init(): Promise<void>;
  standalone?(): Promise<void>;
  runTestSpecifications(specifications: unknown[]): Promise<{ unhandledErrors: Error[] }>;
}

type RunnerClass = new (config: VitestRunner["config"]) => VitestRunner;

/** Called on the file's thread, with that vitest's own runner. */
export function extendRunner(Base: RunnerClass, getFn: (test: Test) => () => unknown): RunnerClass {
  const { file, marker, switches, hasFinished } = threads().getEnvironmentData(HANDOVER) as unknown as Handover;
  threads().setEnvironmentData(HANDOVER, undefined as never);
  Object.assign(settings, { marker, flushesEach: true });
  borrowSwitches(switches);
  exposeSwitches();
  countInEveryContext();
  exitInPlaceOfKill();

  return class extends Base {
    constructor(config: VitestRunner["config"]) {
      for (const [key, usual] of Object.entries(DEFAULT_TIMEOUTS))
        if (Reflect.get(config, key) === usual) Reflect.set(config, key, NO_TIMEOUT);
      super(config);
      const monitor = new Monitor(file.request);
      const { onBeforeCollect, onAfterRunFiles } = this;
      this.onBeforeCollect = (paths) => {
        prepareGlobal(globalThis, file);
        return onBeforeCollect?.call(this, paths);
      };
      this.onAfterRunFiles = (files) => {
        monitor.checkBuiltIns();
        flush();
        hasFinished[0] = 1;
        return onAfterRunFiles?.call(this, files);
      };
      const timers = Object.getOwnPropertySymbols(globalThis).find(({ description }) => description === SAFE_TIMERS);
      followVitest(this, getFn, Reflect.get(globalThis, timers ?? ""), monitor);
    }
  };
}
