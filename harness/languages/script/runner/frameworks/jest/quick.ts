/** jest-circus, `expect` and jest-mock, with no installation. */
import { loadBundle } from "../bundles.ts";
import { needsInstalled, partOf, SNAPSHOT_MATCHERS } from "../events.ts";
import type { QuickRun } from "../load.ts";
import { WHOLE_FILE } from "../monitor.ts";
import { followCircus, RETRY_TIMES } from "./follow.ts";

/** jest 30 dropped these, and tests that were written for an earlier one use them. */
const OLD_NAMES = {
  ...{
    toBeCalled: "toHaveBeenCalled",
    toBeCalledTimes: "toHaveBeenCalledTimes",
    toBeCalledWith: "toHaveBeenCalledWith",
  },
  ...{ lastCalledWith: "toHaveBeenLastCalledWith", nthCalledWith: "toHaveBeenNthCalledWith" },
  ...{ toReturn: "toHaveReturned", toReturnTimes: "toHaveReturnedTimes", toReturnWith: "toHaveReturnedWith" },
  ...{ lastReturnedWith: "toHaveLastReturnedWith", nthReturnedWith: "toHaveNthReturnedWith", toThrowError: "toThrow" },
};

const SETTINGS = {
  config: { rootDir: process.cwd(), snapshotSerializers: [], testMatch: [] },
  globalConfig: { noStackTrace: true, seed: 1 },
  runtime: { enterTestCode() {}, leaveTestCode() {} },
  setGlobalsForRuntime() {},
  setupAfterEnvPerfStats: {},
  parentProcess: process,
  testPath: "",
};

function withOldNames(matchers: Record<string, unknown>): Record<string, unknown> {
  return new Proxy(matchers, {
    get(target, key: string) {
      if (SNAPSHOT_MATCHERS.includes(key)) throw needsInstalled("jest", key);
      const found = target[key] ?? target[Reflect.get(OLD_NAMES, key)];
      return found && typeof found === "object" ? withOldNames(Object(found)) : found;
    },
  });
}

export const runQuickJest: QuickRun = async (load, monitor) => {
  const { expect, freshCircus, ModuleMocker } = loadBundle<typeof import("./packages.ts")>("jest.cjs");
  const global: typeof globalThis = Object.create(globalThis);
  const environment = { global, handleTestEvent: followCircus(global, monitor) };
  const circus = freshCircus(global);
  const { globals } = await circus.initialize({ ...SETTINGS, environment });

  const mocker = new ModuleMocker(globalThis);
  const chained = (action: (value: number) => unknown) => (value: number) => {
    action(value);
    return jest;
  };
  const jest: object = partOf("jest", "jest", {
    fn: mocker.fn.bind(mocker),
    spyOn: mocker.spyOn.bind(mocker),
    mocked: mocker.mocked.bind(mocker),
    replaceProperty: mocker.replaceProperty.bind(mocker),
    isMockFunction: mocker.isMockFunction.bind(mocker),
    clearAllMocks: chained(() => mocker.clearAllMocks()),
    resetAllMocks: chained(() => mocker.resetAllMocks()),
    restoreAllMocks: chained(() => mocker.restoreAllMocks()),
    setTimeout: chained((milliseconds) => Reflect.set(global, Symbol.for("TEST_TIMEOUT_SYMBOL"), milliseconds)),
    retryTimes: chained((times) => Reflect.set(global, RETRY_TIMES, times)),
  });
  const checkedExpect = new Proxy(expect, {
    apply(target, _, args) {
      monitor.beforeAssertion();
      return withOldNames(Reflect.apply(target, undefined, args));
    },
  });
  const names = { ...globals, expect: checkedExpect, jest };
  try {
    await load({ names, modules: { "@jest/globals": names } });
  } catch (thrown) {
    monitor.ended(WHOLE_FILE, { thrown });
    return false;
  }
  await circus.runAndTransformResultsToJestFormat(SETTINGS);
  return true;
};
