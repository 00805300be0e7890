import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { doubler, javaMain } from "../grading/grading.ts";
import { runOn } from "../sandbox/machines.ts";

const NO_LOCALE = { LANG: undefined, LC_ALL: undefined, LC_CTYPE: undefined };

describe.runIf(process.platform === "linux")("a Java kit and its cache, in a folder with an accent", () => {
  // The cache is filled once, under LC_ALL=C, which overrides every other setting and so is the harder of the two.
  let cache = "";
  beforeAll(() => {
    cache = join(folderWith(), "josé", "cache");
  });

  it.each([
    ["LC_ALL=C, and no namespaces", { ...NO_LOCALE, LC_ALL: "C" }, ["namespaces"]],
    ["no LANG", NO_LOCALE, []],
  ])("work with %s", async (_, locale, lacks) => {
    const kit = join(folderWith(), "josé", "kit");
    expect(await gradehound(["kit", await doubler(), kit, "--language", "java"])).toMatchObject({ exitCode: 0 });
    symlinkSync(installed("node_modules"), join(kit, "node_modules"));
    const work = javaMain(`new FileWriter("été.txt").close();
      if (Arrays.asList(new File(".").list()).contains("été.txt")) System.out.println(2 * n);`);
    cpSync(folderWith(work), kit, { recursive: true });

    const { exitCode, stdout } = await runOn(
      { user: isRoot() ? "root" : "a plain user", lacks },
      [process.execPath, join(kit, ".gradehound", "dist", "gradehound.js"), "check", "doubler", kit],
      { env: { ...locale, GRADEHOUND_CACHE: cache, GITHUB_ACTIONS: undefined } },
    );
    expect(exitCode, stdout).toBe(0);
  });
});
