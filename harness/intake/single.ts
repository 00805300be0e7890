import type { Assignment } from "../assignment/assignment.ts";
import { withoutArchiveExtension } from "./files/archive.ts";
import { nodeAt } from "./files/disk.ts";
import type { Submission } from "./submission.ts";
import { contentsOf, openUploads } from "./uploads.ts";

/**
 * One folder or archive. A folder is treated as a working copy: its loose files take priority over those in any archive
 * inside it, which is usually an older version of them.
 */
export function readSubmission(path: string, assignment: Assignment): Submission {
  const node = nodeAt(path);
  const isFolder = node.kind === "folder";
  return {
    id: isFolder ? node.name : withoutArchiveExtension(node.name),
    student: {},
    open: (leftOut) => openUploads([() => contentsOf(node)], assignment, { looseFirst: isFolder, leftOut }),
  };
}
