import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { inLibFolder, isJar } from "../../assignment/libraries.ts";
import type { LibrarySupport } from "../library-support.ts";
import { librariesInKit } from "./editors.ts";

const jarsAt = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .filter(isJar)
        .sort()
        .map((name) => join(path, name))
    : [path];

export const jars: LibrarySupport = {
  takes: isJar,
  async bring(paths) {
    const files = new Map(inLibFolder(await (await import("./libraries.ts")).withClassPaths(paths.flatMap(jarsAt))));
    return { files, libraries: [...files.keys()] };
  },
  inKit({ name, folder, libraries = [] }) {
    const own = Object.fromEntries(inLibFolder(libraries.filter(isJar).map((path) => resolve(folder, path))));
    const { files, directions } = librariesInKit(name, Object.keys(own));
    return { files: { ...own, ...files }, directions };
  },
};
