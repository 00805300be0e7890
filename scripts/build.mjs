import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));

export async function setup() {
  await rm(new URL("../dist", import.meta.url), { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: { gradehound: "harness/cli.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  });
  await build({
    absWorkingDir: root,
    entryPoints: ["harness/languages/script/runner/main.ts"],
    outfile: "dist/runner.cjs",
    bundle: true,
    platform: "node",
    target: "node20",
  });
  // Preact stays outside, so that a page and an assignment's replay share one copy when they are joined.
  await build({
    absWorkingDir: root,
    entryPoints: ["harness/pages/browser/entries/*.tsx"],
    outdir: "dist/pages",
    bundle: true,
    format: "esm",
    packages: "external",
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await setup();
