import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { findJdk } from "../../harness/languages/java/jdk.ts";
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

it.runIf(process.platform === "linux")("keeps the JDK's list, though its libraries cannot find the JVM's", async () => {
  const { home } = await findJdk();
  const binaries = ["libjava.so", "server/libjvm.so"].map((name) => join(home, "lib", name));
  const cache = folderWith();
  vi.stubEnv("GRADEHOUND_CACHE", cache);
  await readableBy({ command: [], reads: [], binaries, memoryMegabytes: 1 }).finally(vi.unstubAllEnvs);

  expect(readdirSync(cache)).toEqual([expect.stringMatching(/^libraries-/)]);
});
