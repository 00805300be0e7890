import { groupBy } from "../group-by.ts";
import { compareText } from "../text.ts";

/** Folders and archives look alike from here on, and nothing is ever unpacked onto the disk. */
export type Item = FileItem | FolderItem | RefusedItem;

export interface FileItem {
  kind: "file";
  name: string;
  size: number;
  /** Its archive had several entries of this name, and this is the last. */
  repeated?: boolean;
  read(): Promise<Buffer>;
}

export interface FolderItem {
  kind: "folder";
  name: string;
  /** In order of name, without clutter. */
  list(): Item[];
}

export interface RefusedItem {
  kind: "refused";
  name: string;
  cause: string;
}

/** The message goes on from the file's name: "is damaged". */
export class Unreadable extends Error {}

export const LINK = "is a link, and links are never followed";

export const isClutter = (name: string): boolean =>
  name.startsWith(".") || /^(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i.test(name);

export const byName = (a: Item, b: Item): number => compareText(a.name, b.name) || compareText(a.kind, b.kind);

interface Member {
  folders: string[];
  item: FileItem | RefusedItem | undefined;
}

/** Takes an archive's entries, each named by its whole path. A name that ends in "/" is a folder. */
export function treeOf(entries: (FileItem | RefusedItem)[]): Item[] {
  return level(entries.flatMap(memberOf), 0);
}

function memberOf(entry: FileItem | RefusedItem): Member[] {
  const path = entry.name.normalize().replaceAll("\\", "/");
  const steps = path.split("/").filter((step) => step !== "" && step !== ".");
  const climb = steps.indexOf("..");
  if (climb >= 0) {
    const cause = "has a path that climbs out of its folder, and such paths are never followed";
    return [{ folders: steps.slice(0, climb), item: { kind: "refused", name: steps.slice(climb).join("/"), cause } }];
  }
  const clutter = steps.findIndex(isClutter);
  // The folders above clutter stay: a student who handed in only clutter is still in the class.
  if (clutter >= 0) return [{ folders: steps.slice(0, clutter), item: undefined }];
  if (path.endsWith("/")) return [{ folders: steps, item: undefined }];
  const name = steps.pop();
  return name === undefined ? [] : [{ folders: steps, item: { ...entry, name } }];
}

function level(members: Member[], depth: number): Item[] {
  const items: Item[] = [];
  for (const [name, inside] of groupBy(members, (member) => member.folders[depth])) {
    if (name !== undefined) {
      items.push({ kind: "folder", name, list: () => level(inside, depth + 1) });
      continue;
    }
    const files = inside.flatMap((member) => member.item ?? []);
    for (const same of groupBy(files, (file) => file.name).values()) {
      const last = same.at(-1) ?? same[0];
      items.push(same.length > 1 && last.kind === "file" ? { ...last, repeated: true } : last);
    }
  }
  return items.sort(byName);
}
