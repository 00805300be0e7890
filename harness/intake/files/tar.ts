import { extract } from "tar-stream";
import { OverLimit, type Spend } from "./limits.ts";
import { type FileItem, type Item, LINK, type RefusedItem, treeOf, Unreadable } from "./tree.ts";

export async function readTar(bytes: Buffer, spend: Spend): Promise<Item[]> {
  const items: (FileItem | RefusedItem)[] = [];
  const entries = extract();
  entries.end(bytes);
  try {
    for await (const entry of entries) {
      spend("entries", 1);
      const { name, type } = entry.header;
      const chunks: Buffer[] = [];
      if (type === "file") for await (const chunk of entry) chunks.push(chunk as Buffer);
      else entry.resume();
      const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
      if (type === "file") items.push({ kind: "file", name, size, read: async () => Buffer.concat(chunks) });
      else if (type === "link" || type === "symlink") items.push({ kind: "refused", name, cause: LINK });
    }
  } catch (error) {
    throw error instanceof OverLimit ? error : new Unreadable("is damaged");
  }
  return treeOf(items);
}
