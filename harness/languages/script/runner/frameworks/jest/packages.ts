/** jest's own packages, bundled apart so that only tests for jest load them. */
import type { Circus } from "@jest/types";

export { expect } from "expect";
export { ModuleMocker } from "jest-mock";

export interface CircusCore {
  initialize(options: object): Promise<{ globals: Record<string, unknown> }>;
  runAndTransformResultsToJestFormat(options: object): Promise<unknown>;
}

export type EventHandler = Circus.EventHandler;

/** The build wraps this module in a function, so each test file has its own state that the work cannot access. */
export const freshCircus: (global: object) => CircusCore = require("jest-circus/build/jestAdapterInit.js");
