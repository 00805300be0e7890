import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { engineFlags } from "./harness/languages/script/engine.ts";
import { slowestFiles } from "./tests/slowest-files.ts";

const QUICK = "tests/**/*.quick.test.ts";
const CONTENT = "tests/cases/*.test.ts";

const STORED = "tests/released/version-*/**";

const project = (name: string, include: string, exclude: string[]) => ({
  resolve: { alias: { gradehound: fileURLToPath(new URL("harness/plugin.ts", import.meta.url)) } },
  test: {
    name,
    include: [include],
    exclude: [STORED, ...exclude],
    // Loading the harness afresh would cost each file over a second.
    isolate: false,
    // Most of the harness runs too seldom here for early optimising to pay, and little that it makes lives long.
    execArgv: [...engineFlags("module"), "--min-semi-space-size=32"],
    // esbuild is started hundreds of times, and would spend a third of its short life collecting garbage.
    env: { GOGC: "400" },
    setupFiles: ["tests/each-file.ts"],
    // Tests start real compilers and browsers. These limits only end a hung run; they measure nothing.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});

export default defineConfig({
  test: {
    globalSetup: ["scripts/build.mjs", "tests/shelf.ts"],
    // One more than the cores, since tests wait for sleeping programs, locks and browsers. Each grades on every core.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    reporters: [slowestFiles, "default"],
    slowTestThreshold: 10_000,
    projects: [
      project("quick", QUICK, []),
      project("integration", "tests/**/*.test.ts", [QUICK, CONTENT]),
      project("content", CONTENT, [QUICK]),
    ],
  },
});
