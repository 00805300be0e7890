import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, InputError, isFullDisk } from "../../errors.ts";

/** Changes whenever the file does. Empty if there is none. */
export function stampAt(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : "";
}

/** Atomic: either the new content is on disk when this returns, or the file is unchanged. */
export function replaceFile(path: string, bytes: Buffer): void {
  const draft = join(dirname(path), `.${basename(path)}.draft`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, bytes, { flush: true, mode: statSync(path, { throwIfNoEntry: false })?.mode });
    renameSync(draft, path);
  } catch (error) {
    if (isFullDisk(error)) throw new InputError(`The disk is full, so ${path} cannot be written. Make room on it.`);
    throw new InputError(`${path} cannot be written (${codeOf(error)}). Close it, if a spreadsheet has it open.`);
  }
}
