/** vitest's own packages, bundled apart so that only tests for vitest load them. */
export * as matchers from "@vitest/expect";
export * as core from "@vitest/runner";
export * as spies from "@vitest/spy";
export { ownGlobal } from "../own-global.ts";
