import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { codeOf, InputError } from "../../errors.ts";
import { decodeText } from "../../text/decode.ts";
import { byName, isClutter, LINK, type TreeNode, Unreadable } from "./tree.ts";

/** The path that the user typed may be a link, but links below it are never followed. */
export function nodeAt(path: string): TreeNode {
  try {
    return describe(Buffer.from(path), basename(resolve(path)).normalize(), statSync(path));
  } catch (error) {
    const code = codeOf(error);
    throw new InputError(
      `${path}${code === "ENOENT" ? ": there is no such file or folder" : ` ${cannotRead(error)}`}.`,
    );
  }
}

const cannotRead = (error: unknown): string => `cannot be read (${codeOf(error)})`;

function attempt<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Unreadable(cannotRead(error));
  }
}

// Paths are bytes, since unzip programs leave names that are not UTF-8.
function describe(path: Buffer, name: string, stats: Stats): TreeNode {
  if (stats.isDirectory()) return { kind: "folder", name, list: () => attempt(() => list(path)) };
  if (stats.isFile())
    return { kind: "file", name, size: stats.size, read: async () => attempt(() => readFileSync(path)) };
  return { kind: "refused", name, cause: stats.isSymbolicLink() ? LINK : "is not an ordinary file" };
}

function list(folder: Buffer): TreeNode[] {
  return readdirSync(folder, { encoding: "buffer" })
    .sort(Buffer.compare)
    .flatMap((bytes) => {
      const name = decodeText(bytes).normalize();
      const path = Buffer.concat([folder, Buffer.from(sep), bytes]);
      return isClutter(name) ? [] : describe(path, name, lstatSync(path));
    })
    .sort(byName);
}
