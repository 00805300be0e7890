import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, gradehound } from "../gradehound.ts";
import { doubler } from "../grading/grading.ts";

const VERSION = { exitCode: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: "" };
const runWith = (cache) => gradehound(["--version"], { env: { GRADEHOUND_CACHE: cache } });

it("keeps its compiled code, uses it again, and replaces what V8 refuses", async () => {
  const cache = folderWith();
  expect(await runWith(cache)).toEqual(VERSION);
  const [name, ...others] = readdirSync(cache);
  const kept = join(cache, name);
  const { ino } = statSync(kept);

  expect(await runWith(cache)).toEqual(VERSION);
  expect([statSync(kept).ino, others]).toEqual([ino, []]);

  writeFileSync(kept, "damaged");
  expect(await runWith(cache)).toEqual(VERSION);
  expect(readFileSync(kept).length).toBeGreaterThan(1000);
});

it("adds the code that a long run has used", async () => {
  const [cache, lab] = [folderWith(), await doubler()];
  const sizeAfter = async (code) => {
    await gradehound(["check", lab, folderWith({ "Main.js": code })], { env: { GRADEHOUND_CACHE: cache } });
    return readFileSync(
      join(
        cache,
        readdirSync(cache).find((name) => name.startsWith("code-")),
      ),
    ).length;
  };
  const right = await sizeAfter('console.log(2 * require("fs").readFileSync(0, "utf8"));');

  expect(await sizeAfter("setTimeout(() => console.log(1 + 2), 800);")).toBeGreaterThan(right);
});

it("runs where nothing can be kept", async () => {
  expect(await runWith(join(folderWith({ file: "" }), "file"))).toEqual(VERSION);
});
