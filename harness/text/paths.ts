import { statSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { InputError } from "../errors.ts";

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** For a file that the user asks us to write. */
export function checkOutputPath(path: string): void {
  if (!isFolder(dirname(path))) throw new InputError(`${dirname(path)}: there is no such folder.`);
  if (isFolder(path)) throw new InputError(`${path}: this is a folder. Name a file.`);
}

/** `path` relative to `folder`, with "/" between folders, or undefined if it lies outside. */
export function wayDown(folder: string, path: string): string | undefined {
  const way = relative(folder, path).replaceAll(sep, "/");
  return way.split("/")[0] === ".." || isAbsolute(way) ? undefined : way;
}
