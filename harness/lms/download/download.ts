import type { TreeNode } from "../../intake/files/tree.ts";
import type { Student } from "../../intake/submission.ts";

/** One top-level file or folder of a download, and what its name says. */
export interface Piece {
  /** The submission's id. It stays the same when the student hands in again, so that decisions keep their student. */
  id: string;
  student: Student;
  time?: string;
  markedLate?: boolean;
  /** Has the name that the student gave it. A folder stands for its contents. Absent for a receipt. */
  node?: TreeNode;
  /** The name in the download, on platforms that use it to return feedback to the student. */
  uploadName?: string;
  note?: string;
  team?: string;
  /** Other ways to parse the name. */
  alternatives?: Piece[];
}

/** No platform puts more than this before the student's own name for a file. A zip allows far longer names. */
export const LONGEST_PREFIX = 400;

/** Takes every way to read one name, the usual way first. */
export const withAlternatives = ([usual, ...alternatives]: Piece[]): Piece[] | undefined =>
  usual && [{ ...usual, alternatives }];

export interface Download {
  pieces: Piece[];
  /** The entries whose names are not in the platform's format. */
  strays: TreeNode[];
}

/** Reads a download's top level as one platform's. */
export type DownloadReader = (nodes: TreeNode[]) => Promise<Download>;

export function sortOut(nodes: TreeNode[], piecesOf: (node: TreeNode) => Piece[] | undefined): Download {
  const download: Download = { pieces: [], strays: [] };
  for (const node of nodes) {
    const pieces = piecesOf(node);
    if (pieces) download.pieces.push(...pieces);
    else download.strays.push(node);
  }
  return download;
}

/** In a flat download, a folder keeps its name as one of the student's own. */
export function renamed(node: TreeNode, name: string | undefined): TreeNode {
  if (!name) return node;
  return node.kind === "folder" ? { ...node, list: () => [{ ...node, name }] } : { ...node, name };
}
