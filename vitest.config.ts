import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const QUICK = "tests/**/*.quick.test.ts";
const CONTENT = "tests/cases/*.test.ts";

const STORED = "tests/released/version-*/**";

const project = (name: string, include: string, exclude: string[]) => ({
  resolve: { alias: { gradehound: fileURLToPath(new URL("harness/plugin.ts", import.meta.url)) } },
  // Tests start real compilers and browsers. These limits only end a hung run; they measure nothing.
  test: { name, include: [include], exclude: [STORED, ...exclude], testTimeout: 600_000, hookTimeout: 600_000 },
});

export default defineConfig({
  test: {
    globalSetup: "scripts/build.mjs",
    projects: [
      project("quick", QUICK, []),
      project("integration", "tests/**/*.test.ts", [QUICK, CONTENT]),
      project("content", CONTENT, [QUICK]),
    ],
  },
});
