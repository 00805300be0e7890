import { existsSync, statSync } from "node:fs";
import { basename, normalize } from "node:path";
import { uniq } from "es-toolkit";
import { execa } from "execa";
import { digestOf } from "../text/digest.ts";
import { oncePer } from "../text/once-per.ts";
import { keepIfPossible, keptBytes } from "./cache.ts";
import { SYSTEM_PATH } from "./limits.ts";
import type { Runtime } from "./sandbox.ts";

const LOADER_CACHE = "/etc/ld.so.cache";

/**
 * All that a runtime may read. Libraries are listed one by one, since their folders can hold anything: a global
 * install puts the goldens under /usr/lib.
 */
export const readableBy = oncePer(async ({ reads, binaries }: Runtime): Promise<string[]> => {
  const libraries = await librariesOf(binaries);
  const paths = [...new Set([...reads, ...libraries, LOADER_CACHE])].filter(existsSync);
  return paths.filter((path) => !paths.some((folder) => path.startsWith(`${folder}/`)));
});

/** `ldd` takes a sixth of a second on Python's modules, so its answer is kept for as long as none of the files changes. */
async function librariesOf(binaries: readonly string[]): Promise<string[]> {
  const name = `libraries-${digestOf(binaries.join("\0")).slice(0, 16)}`;
  const stampOf = (libraries: readonly string[]): string =>
    digestOf([LOADER_CACHE, ...binaries, ...libraries].map((path) => `${path} ${changeTimeOf(path)}`).join());
  const [stamp, ...kept] = String(keptBytes(name)).split("\n");
  if (stamp === stampOf(kept)) return kept;

  const { stdout } = await execa("ldd", binaries, { reject: false, env: { PATH: SYSTEM_PATH }, extendEnv: false });
  const found = uniq([...String(stdout).matchAll(/(?:=> |\t)(\/.*) \(0x/g)].map((match) => normalize(match[1] ?? "")));
  // The JDK's libraries find the JVM's only because it is loaded before them.
  const missing = [...String(stdout).matchAll(/\t(.*) => not found/g)].map((match) => match[1]);
  const isComplete = found.length > 0 && missing.every((name) => binaries.some((path) => basename(path) === name));
  if (isComplete) keepIfPossible(name, Buffer.from([stampOf(found), ...found].join("\n")));
  return found;
}

const changeTimeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ctimeMs;
