import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readableBy } from "../../harness/sandbox/libraries.ts";
import { folderWith } from "../gradehound.ts";

it.runIf(process.platform === "linux")("lists a runtime's libraries again when it has been replaced", async () => {
  const program = join(folderWith(), "runtime");
  const needs = async () =>
    (await readableBy({ command: [program], reads: [], binaries: [program], memoryMegabytes: 1 })).join();

  copyFileSync("/bin/true", program);
  const [first, kept] = [await needs(), await needs()];
  copyFileSync("/bin/bash", program);

  expect([first, kept]).toEqual([expect.stringContaining("libc.so"), first]);
  expect([first, await needs()].map((list) => list.includes("libtinfo"))).toEqual([false, true]);
});
