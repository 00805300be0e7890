import { posix } from "node:path";
import { uniq } from "es-toolkit";

/** Each file at its own path, and below each of the folders too. */
export const inFolders = <T>(files: ReadonlyMap<string, T>, ...folders: string[]): [string, T][] =>
  uniq([".", ...folders]).flatMap((folder) =>
    [...files].map(([path, content]): [string, T] => [posix.join(folder, path), content]),
  );
