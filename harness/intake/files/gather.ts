import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { DataFile } from "../../languages/work.ts";
import { decodeText, type Encoding, encodingOf } from "../../text/decode.ts";
import { isArchive, openArchive } from "./archive.ts";
import { allowance, LIMITS, MEGABYTE, OverLimit } from "./limits.ts";
import { type FileNode, type TreeNode, Unreadable } from "./tree.ts";

export type Content =
  | { kind: "text"; text: string; encoding: Encoding }
  | { kind: "binary" }
  | { kind: "unopened" }
  | { kind: "empty-folder" }
  | { kind: "unreadable"; cause: string };

export interface HandedFile {
  /** The path that the file would have if each archive were unpacked in place. */
  path: string;
  /** The path including the names of its archives, for messages. */
  origin: string;
  /** The outermost archive that holds it. */
  archive?: string;
  repeated?: boolean;
  content: Content;
  /** Only for an ordinary file. The bytes are read only if a program turns out to need them. */
  bytes?: Pick<DataFile, "size" | "read">;
}

interface Position {
  path: string;
  origin: string;
  folders: number;
  archives: string[];
}

const NO_BYTES = { size: 0, read: async () => Buffer.alloc(0) };
const ONE_FILE_MEGABYTES = 2;
const LIBRARY = /(^|\/)(libs?|wrapper)\/[^/]+\.jar$/i;

function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Unreadable) return undefined;
  throw error;
}

/** Every file of one upload, through folders and archives. Only those that `wanted` names are read. Throws OverLimit. */
export async function gather(nodes: TreeNode[], wanted: (name: string) => boolean): Promise<HandedFile[]> {
  const files: HandedFile[] = [];
  const spend = allowance();

  async function visit(node: TreeNode, above: Position): Promise<void> {
    spend("files", 1);
    const path = posix.join(above.path, posix.basename(node.name));
    const origin = above.origin ? `${above.origin}/${node.name}` : node.name;
    const add = (content: Content): void => {
      files.push({
        path,
        origin,
        archive: above.archives[0],
        repeated: node.kind === "file" && node.repeated,
        content,
        bytes: node.kind === "file" ? { size: node.size, read: () => node.read().catch(unlessUnreadable) } : undefined,
      });
    };
    try {
      if (node.kind === "refused") throw new Unreadable(node.cause);
      if (node.kind === "folder") {
        const inside = node.list();
        if (inside.length === 0)
          files.push({ path: `${path}/`, origin, content: { kind: "empty-folder" }, bytes: NO_BYTES });
        return await enter(inside, { ...above, path, origin, folders: above.folders + 1 });
      }
      const opens = isArchive(node.name) && !LIBRARY.test(path);
      // The contents of a gzip file were already counted when it was opened.
      if (opens || /\.(zip|jar|war)$/i.test(above.archives.at(-1) ?? "")) spend("unpacked", node.size);
      if (!opens) return add(wanted(node.name) ? await readContent(node) : { kind: "unopened" });
      if (node.repeated) add({ kind: "unopened" });
      const inside = await openArchive(node.name, await node.read(), spend);
      await enter(inside, { ...above, origin, archives: [...above.archives, origin] });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      add({ kind: "unreadable", cause: error.message });
    }
  }

  async function enter(inside: TreeNode[], place: Position): Promise<void> {
    if (place.folders > LIMITS.folderDepth.most) throw new OverLimit("folderDepth");
    if (place.archives.length > LIMITS.archiveDepth.most) throw new OverLimit("archiveDepth");
    for (const node of inside) await visit(node, place);
  }

  async function readContent(file: FileNode): Promise<Content> {
    if (file.size > ONE_FILE_MEGABYTES * MEGABYTE) {
      throw new Unreadable(`is over the limit of ${ONE_FILE_MEGABYTES} MB for one file`);
    }
    spend("text", file.size);
    spend("sources", 1);
    const bytes = await file.read();
    if (bytes.length > MEGABYTE / 8) await setImmediate();
    return contentIn(bytes);
  }

  await enter(nodes, { path: "", origin: "", folders: 0, archives: [] });
  return files;
}

export function contentIn(bytes: Uint8Array): Content {
  const text = decodeText(bytes).replace(/\r\n?/g, "\n");
  if (text.includes("\0") || /^(\{\\rtf|%PDF-)/.test(text)) return { kind: "binary" };
  return { kind: "text", text, encoding: encodingOf(bytes) };
}
