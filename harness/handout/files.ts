import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Contents by relative path, with "/" between folders. */
export type FileContents = Record<string, string | Buffer>;

export const below = (folder: string, files: FileContents): FileContents =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

export const readFiles = (folder: string, paths: readonly string[]): FileContents =>
  Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));

/** `path` itself if it is a file in `folder`, or else every file below it. */
export function pathsAt(folder: string, path: string): string[] {
  if (!statSync(join(folder, path)).isDirectory()) return [path];
  return readdirSync(join(folder, path)).flatMap((name) => pathsAt(folder, `${path}/${name}`));
}

/** Fails rather than replace a file. */
export function writeFiles(folder: string, files: FileContents): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const isScript = Buffer.from(content).toString("latin1", 0, 2) === "#!";
    writeFileSync(join(folder, path), content, { flag: "wx", mode: isScript ? 0o777 : 0o666 });
  }
}
