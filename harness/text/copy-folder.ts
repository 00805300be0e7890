import {
  chmodSync,
  constants,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";

/** Copies it for every user to read, with its links as they are and no tool's cache. Returns the paths of the files. */
export function copyFolder(from: string, to: string): string[] {
  const [folders, files] = [[""], [] as string[]];
  for (const folder of folders) {
    mkdirSync(join(to, folder), { recursive: true });
    chmodSync(join(to, folder), 0o755);
    for (const entry of readdirSync(join(from, folder), { withFileTypes: true })) {
      const path = `${folder}${entry.name}`;
      const [source, target] = [join(from, path), join(to, path)];
      // A cache may hold the solution, compiled.
      if (/^\.(cache|vite.*|tmp)$/.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target, "junction");
      else if (entry.isFile()) {
        copyFileSync(source, target, constants.COPYFILE_FICLONE);
        const { mode } = statSync(target);
        if (!(mode & 0o004)) chmodSync(target, mode & 0o100 ? 0o755 : 0o644);
        files.push(path);
      }
    }
  }
  return files;
}
