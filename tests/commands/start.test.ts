import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, gradehound } from "../gradehound.ts";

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

it("runs where nothing can be kept", async () => {
  expect(await runWith(join(folderWith({ file: "" }), "file"))).toEqual(VERSION);
});
