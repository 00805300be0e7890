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
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await setup();
