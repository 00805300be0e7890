import { existsSync } from "node:fs";
import { normalize } from "node:path";
import { execa } from "execa";
import { SYSTEM_PATH } from "./limits.ts";
import type { Runtime } from "./sandbox.ts";

const known = new WeakMap<Runtime, Promise<string[]>>();
const linked = new Map<string, Promise<string[]>>();

/**
 * All that a runtime may read. Libraries are listed one by one, since their folders can hold anything: a global
 * install puts the goldens under /usr/lib.
 */
export function readableBy(runtime: Runtime): Promise<string[]> {
  const paths = known.get(runtime) ?? list(runtime);
  known.set(runtime, paths);
  return paths;
}

async function list({ reads, binaries }: Runtime): Promise<string[]> {
  // The canary and the script runner are the same Node.
  const key = binaries.join("\0");
  const asked = linked.get(key) ?? librariesOf(binaries);
  linked.set(key, asked);
  const libraries = await asked;
  const paths = [...new Set([...reads, ...libraries, "/etc/ld.so.cache"])].filter(existsSync);
  return paths.filter((path) => !paths.some((folder) => path.startsWith(`${folder}/`)));
}

async function librariesOf(binaries: readonly string[]): Promise<string[]> {
  const { stdout } = await execa("ldd", binaries, { reject: false, env: { PATH: SYSTEM_PATH }, extendEnv: false });
  return [...String(stdout).matchAll(/(?:=> |\t)(\/.*) \(0x/g)].map((match) => normalize(match[1] ?? ""));
}
