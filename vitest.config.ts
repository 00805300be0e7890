import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "scripts/build.mjs",
    // Tests start real compilers and browsers. These limits only end a hung run; they measure nothing.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
