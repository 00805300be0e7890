import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../errors.ts";
import { DECISIONS, HISTORY, STATE } from "./names.ts";

/** The entries of a class folder that hold the results, and so are not submissions. */
export function entriesHoldingResults(classPath: string, out: string): string[] {
  if (!existsSync(classPath)) throw new InputError(`${classPath}: there is no such folder or archive.`);
  const way = relative(realPath(classPath), realPath(out));
  const [entry = ""] = way.split(sep);
  if (entry === ".." || isAbsolute(way)) return [];
  if (entry === "") throw new InputError(`${out}: the results need a folder of their own. Choose another --out.`);
  if (holdsOnlyResults(join(classPath, entry))) return [entry];
  throw new InputError(`${out}: "${entry}" may be a student's work, so results cannot go there. Choose another --out.`);
}

function holdsOnlyResults(path: string): boolean {
  if (!existsSync(path) || existsSync(join(path, STATE))) return true;
  if (!statSync(path).isDirectory()) return false;
  return readdirSync(path).every(
    (name) => name.startsWith(".") || name === DECISIONS || holdsOnlyResults(join(path, name)),
  );
}

/** Like `realpath`, for a path whose last folders may not exist yet. */
export function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync.native(full);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}

/** The results folder that a report belongs to: `folder` itself, unless that is an earlier report in `history/`. */
export function homeOf(folder: string): string {
  const parent = dirname(realPath(folder));
  return basename(parent) === HISTORY && !existsSync(join(folder, STATE)) && existsSync(join(dirname(parent), STATE))
    ? dirname(parent)
    : folder;
}
