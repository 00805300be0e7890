import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";
import type { CaseFile } from "./plugin/types.ts";

export function readText(path: string, mostMegabytes = 32): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${path}: ${stats ? "this is not a file" : "there is no such file"}.`);
  if (stats.size > mostMegabytes * 2 ** 20) throw new InputError(`${path}: the limit is ${mostMegabytes} MB.`);
  const text = decodeText(readFileSync(path));
  if (text.includes("\0")) throw new InputError(`${path}:1: this is not plain text. Save it as UTF-8 text.`);
  return text.replace(/\r\n?/g, "\n");
}

/** `read` is used for this file and for every sibling opened through it. */
export const openCaseFile = (path: string, read: (path: string) => string = readText): CaseFile => ({
  name: basename(path),
  text: read(path),
  sibling: (name) => openCaseFile(join(dirname(path), basename(name)), read),
  reject(line, cause) {
    throw new InputError(`${path}:${line}: ${cause}`);
  },
});
