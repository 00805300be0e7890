import { existsSync } from "node:fs";
import { normalize } from "node:path";
import { memoize } from "es-toolkit";
import { execa } from "execa";
import { oncePer } from "../text/once-per.ts";
import { SYSTEM_PATH } from "./limits.ts";
import type { Runtime } from "./sandbox.ts";

/**
 * All that a runtime may read. Libraries are listed one by one, since their folders can hold anything: a global
 * install puts the goldens under /usr/lib.
 */
export const readableBy = oncePer(async ({ reads, binaries }: Runtime): Promise<string[]> => {
  const libraries = await librariesOnce(binaries);
  const paths = [...new Set([...reads, ...libraries, "/etc/ld.so.cache"])].filter(existsSync);
  return paths.filter((path) => !paths.some((folder) => path.startsWith(`${folder}/`)));
});

// The canary and the script runner are the same Node.
const librariesOnce = memoize(librariesOf, { getCacheKey: (binaries) => binaries.join("\0") });

async function librariesOf(binaries: readonly string[]): Promise<string[]> {
  const { stdout } = await execa("ldd", binaries, { reject: false, env: { PATH: SYSTEM_PATH }, extendEnv: false });
  return [...String(stdout).matchAll(/(?:=> |\t)(\/.*) \(0x/g)].map((match) => normalize(match[1] ?? ""));
}
