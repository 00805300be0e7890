/** Where Python may find what a test uses, when it is run from its own folder or from the top of its project. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Import } from "./compiler.ts";

/** From a test's folder up to the top of its project. */
const MOST_LEVELS = 3;

export const foldersAround = (file: string): string[] =>
  Array.from({ length: MOST_LEVELS }, (_, level) => join(dirname(file), "../".repeat(level)));

/** The files that an import runs, from the nearest folder that has any: each package on the way, and the modules. */
export function importedOnDisk({ module, level, names }: Import, file: string): string[] {
  const steps = module.split(".").filter(Boolean);
  const dotted = [...steps.map((_, i) => steps.slice(0, i + 1)), ...names.map((name) => [...steps, name])];
  const below = (folder: string): string[] =>
    dotted.flatMap((some) => [`${join(folder, ...some)}.py`, join(folder, ...some, "__init__.py")]).filter(existsSync);
  const folders = level > 0 ? [join(dirname(file), "../".repeat(level - 1))] : foldersAround(file);
  return folders.map(below).find(({ length }) => length > 0) ?? [];
}
