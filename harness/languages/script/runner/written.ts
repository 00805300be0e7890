/** The files that a program makes or changes in its working folder, as Written.java finds them. */
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { bytesOf } from "./answer.ts";
import { workingFolder } from "./layout.ts";

const MOST_BYTES = 8 * 2 ** 20;

function stamps(above = ""): [path: string, stamp: string][] {
  return readdirSync(`${workingFolder}/${above}`)
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => {
      const stats = lstatSync(`${workingFolder}/${above}${name}`);
      if (stats.isDirectory()) return stamps(`${above}${name}/`);
      return stats.isFile() ? [[above + name, `${stats.mtimeMs} ${stats.size}`]] : [];
    });
}

/** The function that it returns gives what has been written since, as languages/protocol.ts describes. */
export function watchFiles(): () => string {
  const before = new Map(stamps());
  return () => {
    const written: string[] = [];
    let room = MOST_BYTES;
    try {
      for (const [path] of stamps().filter(([path, stamp]) => before.get(path) !== stamp)) {
        const bytes = readFileSync(`${workingFolder}/${path}`).subarray(0, room);
        room -= bytes.length;
        written.push(`${bytesOf(path).toString("base64")}:${bytes.toString("base64")}`);
      }
    } catch {
      // The program has locked something. Nobody else could read it either.
    }
    return written.join(" ");
  };
}
