/** Prepares runner/kept-modules/ for one installation of vitest. */
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { readText } from "../../../assignment/case-file.ts";
import { installed } from "../../../installation.ts";
import { cached } from "../../../sandbox/cache.ts";
import type { Packages } from "../packages/installed.ts";
import { KEEP_NOW, preloading, RECORDED } from "../runner/kept-modules/kept.ts";

const BUNDLE = "modules.cjs";
const MOST_MILLISECONDS = 60_000;
/** With a configuration of each kind, so that none is looked for in the folders above. */
const PROJECT = {
  "package.json": "{}",
  "tsconfig.json": "{}",
  "vitest.config.mts": `import { defineConfig } from "vitest/config";
export default defineConfig({ css: { postcss: {} }, server: { host: "127.0.0.1" }, test: { pool: "threads", cache: false } });`,
  "work.ts": "export const list = (n: number) => [{ n }];",
  "a.test.ts": `import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { list } from "./work";
afterAll(() => void process.emit("${KEEP_NOW}"));
describe("a", () => {
  beforeEach(() => {});
  it.each([1])("b %i", (n) => { expect(n).toBe(1); expect(list(n)).toEqual([{ n }]); });
  it.fails("c", () => expect(list(1)).toEqual([2]));
});`,
};

/**
 * Resolves to a folder for the sandbox to read, and the options that make Node use it. `command` will start Node. Only
 * vitest and our own test run here: once to record, and once to check. If either fails, nothing is kept.
 */
export async function keptModules(
  packages: Packages,
  [node = "", ...flags]: readonly string[],
): Promise<{ folder: string; flags: string[] } | undefined> {
  const [code, real] = [readText(installed("dist", BUNDLE)), realpathSync(packages.folder)];
  const folder = await cached(
    "node-modules",
    [process.version, real, ...flags, code, JSON.stringify(PROJECT)],
    async (draft) => {
      const [cwd, bundle] = [join(draft, "project"), join(draft, BUNDLE)];
      mkdirSync(join(cwd, "node_modules"), { recursive: true });
      symlinkSync(join(real, "vitest"), join(cwd, "node_modules/vitest"), "junction");
      for (const [path, text] of Object.entries(PROJECT)) writeFileSync(join(cwd, path), text);
      writeFileSync(bundle, code);
      const run = (env = {}): Promise<unknown> =>
        execa(node, [...flags, ...preloading(bundle), "node_modules/vitest/vitest.mjs", "run"], {
          ...{ cwd, stdio: "ignore", timeout: MOST_MILLISECONDS, extendEnv: false },
          env: { ...env, TMPDIR: cwd, HOME: cwd },
        });
      await run({ [RECORDED]: `${pathToFileURL(real)}/` })
        .then(() => run())
        .catch(() => rmSync(bundle));
      rmSync(cwd, { recursive: true, force: true });
    },
  );
  const bundle = join(folder, BUNDLE);
  return existsSync(bundle) ? { folder, flags: preloading(bundle) } : undefined;
}
