/** jest's own packages, bundled apart so that only tests for jest load them. */
import type { Circus } from "@jest/types";

export { expect } from "expect";
export { ModuleMocker } from "jest-mock";

export interface CircusCore {
  initialize(options: object): Promise<{ globals: Record<string, unknown> }>;
  runAndTransformResultsToJestFormat(options: object): Promise<unknown>;
}

export type EventHandler = Circus.EventHandler;

/** The build makes a function of that module, so that each file of tests has its own state, out of the work's reach. */
export const freshCircus: (global: object) => CircusCore = require("jest-circus/build/jestAdapterInit.js");
