/** The instructor's own jest, with its configuration. */
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { attempt, once } from "es-toolkit";
import { fromProject, type InstalledStart, optionIn, prepareGlobal } from "../installed.ts";
import { WHOLE_FILE } from "../monitor.ts";
import { asPlugIn } from "../plug-in.ts";
import { followCircus } from "./follow.ts";

interface Environment {
  global: typeof globalThis;
  handleTestEvent?(...args: unknown[]): unknown;
}

type FileRunner = (globalConfig: object, config: object, environment: Environment, ...rest: unknown[]) => unknown;

/** One file, whatever the project would pick, and nothing that writes, waits or starts a process. */
const OPTIONS = {
  ...{ runInBand: true, runTestsByPath: true, testMatch: ["**/*"], testRegex: [], testPathIgnorePatterns: [] },
  ...{ ci: true, bail: 0, coverage: false, collectCoverage: false, reporters: [], seed: 1 },
  ...{ watch: false, watchAll: false, watchman: false, cacheDirectory: resolve(".gradehound/jest") },
};

/** ts-jest would refuse a file with changes behind switches, since few of those are well typed. */
const checkNoTypes = once(() =>
  attempt(() => {
    fromProject("ts-jest").ConfigSet.prototype.shouldReportDiagnostics = () => false;
  }),
);

export const startJest: InstalledStart = async (options) => {
  process.env.NODE_ENV = "test";
  const { runCLI } = fromProject("jest");
  // Each package is found from the one that depends on it, as pnpm requires.
  const fromConfig = ["jest", "jest-cli", "jest-config"].reduce(
    (from, name) => createRequire(from.resolve(name)),
    fromProject,
  );
  const loaded = fromConfig("jest-circus/runner");
  const circus: FileRunner = loaded.default ?? loaded;
  const chosen = { config: optionIn(options, "--config", "-c"), env: optionIn(options, "--env", "--testEnvironment") };

  let runFile: FileRunner;
  const testRunner = asPlugIn((...args: Parameters<FileRunner>) => runFile(...args));
  return async (file, monitor) => {
    if (file.request.isTrial) checkNoTypes();
    let [hasStarted, hasLoaded] = [false, false];
    runFile = async (globalConfig, config, environment, ...rest) => {
      hasStarted = true;
      const [own, ours] = [environment.handleTestEvent?.bind(environment), followCircus(environment.global, monitor)];
      environment.handleTestEvent = (...args) => {
        const { name } = Object(args[0]);
        hasLoaded ||= name === "run_start";
        Reflect.apply(ours, undefined, args);
        if (name === "setup") prepareGlobal(environment.global, file);
        return own?.(...args);
      };
      try {
        return await circus(globalConfig, config, environment, ...rest);
      } catch (thrown) {
        monitor.ended(WHOLE_FILE, { thrown });
        throw thrown;
      }
    };
    const { results } = await runCLI({ ...OPTIONS, ...chosen, testRunner, _: [resolve(file.payload.path)] }, ["."]);
    if (!hasStarted) throw new Error(results.testResults[0]?.failureMessage ?? "It found no test to run.");
    return hasLoaded;
  };
};
