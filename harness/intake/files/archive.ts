import { promisify } from "node:util";
import { LIMITS, MEGABYTE, OverLimit, type Spend } from "./limits.ts";
import { type TreeNode, Unreadable } from "./tree.ts";

const EXTENSION = /(\.tar(-\d)?)?\.(zip|zipx|jar|war|tar|tgz|gz|rar|7z|bz2|tbz2?|xz|txz|zst)$/i;

const UNSUPPORTED = { RAR: "Rar!", "7z": "7z\xbc\xaf", bzip2: "BZh", xz: "\xfd7zXZ", Zstandard: "\x28\xb5\x2f\xfd" };

export const isArchive = (name: string): boolean => EXTENSION.test(name);

export const withoutArchiveExtension = (name: string): string => name.replace(EXTENSION, "");

const startsWith = (bytes: Buffer, mark: string, at = 0): boolean =>
  bytes.toString("latin1", at, at + mark.length) === mark;

const isTar = (bytes: Buffer): boolean => startsWith(bytes, "ustar", 257);

/** Detects the format from the first bytes, since students rename archives to get them past an upload form. */
export async function openArchive(name: string, bytes: Buffer, spend: Spend): Promise<TreeNode[]> {
  if (bytes.length === 0) throw new Unreadable("is an empty file");
  if (isTar(bytes)) return openTar(bytes, spend);
  if (startsWith(bytes, "\x1f\x8b")) {
    const inner = await gunzip(bytes);
    spend("unpacked", inner.length);
    if (isTar(inner) || /\.(tar(-\d)?\.gz|tgz)$/i.test(name)) return openTar(inner, spend);
    return [{ kind: "file", name: withoutArchiveExtension(name), size: inner.length, read: async () => inner }];
  }
  for (const [format, mark] of Object.entries(UNSUPPORTED)) {
    if (startsWith(bytes, mark))
      throw new Unreadable(`is a ${format} archive, which is not supported (zip, jar and tar.gz are)`);
  }
  return (await import("./zip.ts")).readZip(bytes, (entries) => spend("entries", entries));
}

const openTar = async (bytes: Buffer, spend: Spend): Promise<TreeNode[]> =>
  (await import("./tar.ts")).readTar(bytes, spend);

async function gunzip(bytes: Buffer): Promise<Buffer> {
  const zlib = await import("node:zlib");
  try {
    return await promisify(zlib.gunzip)(bytes, { maxOutputLength: LIMITS.unpacked.most, chunkSize: MEGABYTE });
  } catch (error) {
    throw error instanceof RangeError ? new OverLimit("unpacked") : new Unreadable("is damaged");
  }
}
