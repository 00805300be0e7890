import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { type FileNode, LINK, type RefusedNode, type TreeNode, treeOf, Unreadable } from "./tree.ts";

const UTF8_NAME = 0x800;
const UNIX_LINK = 0o12;

const damaged = (): never => {
  throw new Unreadable("is damaged");
};

const plainLetters = (name: Buffer): string => name.toString("latin1").replace(/[^\w.]/g, "");

/** Reads only the zip's directory. A zip given by its path stays open until the process ends. */
export async function readZip(zip: string | Buffer, count: (entries: number) => void): Promise<TreeNode[]> {
  // With decodeStrings, one bad name would end the listing for the whole class.
  const options = { autoClose: false, decodeStrings: false };
  const opening = typeof zip === "string" ? yauzl.openPromise(zip, options) : yauzl.fromBufferPromise(zip, options);
  const opened = await opening.catch(damaged);
  count(opened.entryCount);
  return treeOf(await entriesOf(opened, typeof zip !== "string").catch(damaged));
}

async function entriesOf(zip: ZipFile, inMemory: boolean): Promise<(FileNode | RefusedNode)[]> {
  const nodes: (FileNode | RefusedNode)[] = [];
  for await (const entry of zip.eachEntry()) {
    // A name has no checksum, so compare its two copies. A damaged name would look like a missing part.
    const local = inMemory ? await zip.readLocalFileHeaderPromise(entry) : undefined;
    if (local && plainLetters(local.fileName) !== plainLetters(entry.fileNameRaw)) damaged();
    // macOS and some platforms write UTF-8 names without saying so.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAME : 0;
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    if (entry.externalFileAttributes >>> 28 === UNIX_LINK) nodes.push({ kind: "refused", name, cause: LINK });
    else nodes.push({ kind: "file", name, size: entry.uncompressedSize, read: () => read(zip, entry) });
  }
  return nodes;
}

async function read(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable("is encrypted with a password");
  if (!entry.canDecodeFileData()) throw new Unreadable("is compressed by a method that is not supported");
  const bytes = await inflate(zip, entry).catch(damaged);
  // yauzl checks the size but not the checksum, and one flipped bit would be marked as the student's mistake.
  return crc32(bytes) === entry.crc32 ? bytes : damaged();
}

async function inflate(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const stream = await zip.openReadStreamPromise(entry);
  return Buffer.concat(await stream.toArray());
}
