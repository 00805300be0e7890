import { readdirSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { cached } from "../../harness/sandbox/cache.ts";
import { folderWith } from "../gradehound.ts";

it("removes its own entries that have long gone unused, when it adds one", async () => {
  const cache = folderWith({ "notes-0123456789abcdef": "not ours" });
  vi.stubEnv("GRADEHOUND_CACHE", cache);
  onTestFinished(vi.unstubAllEnvs);
  const entry = async (input) => basename(await cached("java-archive", [input], async () => {}));
  const [used, unused] = [await entry("used"), await entry("unused")];
  for (const name of readdirSync(cache)) utimesSync(join(cache, name), 0, 0);

  await entry("used");
  expect(readdirSync(cache)).toContain(unused);
  const added = await entry("added");
  expect(readdirSync(cache).sort()).toEqual([used, added, "notes-0123456789abcdef"].sort());
});
