import { isPackageFolder } from "../../languages/source-names.ts";
import { compareText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";

/** One interface for folders and archives. Nothing is ever unpacked to disk. */
export type TreeNode = FileNode | FolderNode | RefusedNode;

export interface FileNode {
  kind: "file";
  name: string;
  size: number;
  /** Its archive had several entries of this name, and this is the last. */
  repeated?: boolean;
  read(): Promise<Buffer>;
}

interface FolderNode {
  kind: "folder";
  name: string;
  /** In order of name, without clutter. */
  list(): TreeNode[];
}

export interface RefusedNode {
  kind: "refused";
  name: string;
  cause: string;
}

/** The message is worded to follow the file's name: "is damaged". */
export class Unreadable extends Error {}

export const LINK = "is a link, and links are never followed";

export const isClutter = (name: string): boolean =>
  name.startsWith(".") || isPackageFolder(name) || /^(__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);

export const byName = (a: TreeNode, b: TreeNode): number => compareText(a.name, b.name) || compareText(a.kind, b.kind);

interface Member {
  folders: string[];
  node: FileNode | RefusedNode | undefined;
}

/** Takes an archive's entries, each named by its whole path. A name that ends in "/" is a folder. */
export function treeOf(entries: (FileNode | RefusedNode)[]): TreeNode[] {
  return level(entries.flatMap(memberOf), 0);
}

function memberOf(entry: FileNode | RefusedNode): Member[] {
  const path = entry.name.normalize().replaceAll("\\", "/");
  const steps = path.split("/").filter((step) => step !== "" && step !== ".");
  const climb = steps.indexOf("..");
  if (climb >= 0) {
    const cause = "has a path that climbs out of its folder, and such paths are never followed";
    return [{ folders: steps.slice(0, climb), node: { kind: "refused", name: steps.slice(climb).join("/"), cause } }];
  }
  const clutter = steps.findIndex(isClutter);
  // Keep the enclosing folders, so that a student who handed in only clutter is still listed.
  if (clutter >= 0) return [{ folders: steps.slice(0, clutter), node: undefined }];
  if (path.endsWith("/")) return [{ folders: steps, node: undefined }];
  const name = steps.pop();
  return name === undefined ? [] : [{ folders: steps, node: { ...entry, name } }];
}

function level(members: Member[], depth: number): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (const [name, inside] of groupBy(members, (member) => member.folders[depth])) {
    if (name !== undefined) {
      nodes.push({ kind: "folder", name, list: () => level(inside, depth + 1) });
      continue;
    }
    const files = inside.flatMap((member) => member.node ?? []);
    for (const same of groupBy(files, (file) => file.name).values()) {
      const last = same.at(-1) ?? same[0];
      nodes.push(same.length > 1 && last.kind === "file" ? { ...last, repeated: true } : last);
    }
  }
  return nodes.sort(byName);
}
