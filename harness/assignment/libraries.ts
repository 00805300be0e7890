import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** Each library's path in a self-contained folder, and its bytes. Clashing file names get a prefix. */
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

/** The folder that holds the test framework's configuration, copied from the root of the instructor's project. */
export const PROJECT = "project";
