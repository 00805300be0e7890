import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** Each library's place in a folder that must work by itself, and its bytes. Two may have one name. */
export function inLibFolder(paths: readonly string[]): [place: string, bytes: Buffer][] {
  const taken = new Set<string>();
  return paths.map((path, i) => {
    let name = basename(path);
    while (taken.has(name)) name = `${i}-${name}`;
    taken.add(name);
    return [`lib/${name}`, readFileSync(path)];
  });
}

export const isJar = (path: string): boolean => /\.jar$/i.test(path);

/** The configuration of the instructor's own test framework, as it lay at the top of their project. */
export const PROJECT = "project";
