import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { doubler, javaMain } from "../grading/grading.ts";
import { runOn } from "../sandbox/machines.ts";

const NO_LOCALE = { LANG: undefined, LC_ALL: undefined, LC_CTYPE: undefined };

describe.runIf(process.platform === "linux")("a Java kit and its cache, in a folder with an accent", () => {
  it.each([
    ["no LANG", NO_LOCALE, []],
    ["LC_ALL=C, and no namespaces", { ...NO_LOCALE, LC_ALL: "C" }, ["namespaces"]],
  ])("work with %s", async (_, locale, lacks) => {
    const home = join(folderWith(), "josé");
    const kit = join(home, "kit");
    expect(await gradehound(["kit", await doubler(), kit, "--language", "java"])).toMatchObject({ exitCode: 0 });
    symlinkSync(installed("node_modules"), join(kit, "node_modules"));
    const work = javaMain(`new FileWriter("été.txt").close();
      if (Arrays.asList(new File(".").list()).contains("été.txt")) System.out.println(2 * n);`);
    cpSync(folderWith(work), kit, { recursive: true });

    const { exitCode, stdout } = await runOn(
      { user: isRoot() ? "root" : "a plain user", lacks },
      [process.execPath, join(kit, ".gradehound", "dist", "gradehound.js"), "check", "doubler", kit],
      { env: { ...locale, GRADEHOUND_CACHE: join(home, "cache"), GITHUB_ACTIONS: undefined } },
    );
    expect(exitCode, stdout).toBe(0);
  });
});
