import type { QuickPayload } from "./payload.ts";

/** The variables that each framework sets. Work may go by them to leave out its menu. */
export const ENVIRONMENTS: Record<QuickPayload["framework"], Record<string, string>> = {
  jest: { NODE_ENV: "test", JEST_WORKER_ID: "1" },
  vitest: { NODE_ENV: "test", TEST: "true", VITEST: "true" },
  "node:test": {},
};
