import type { Assignment } from "../assignment/assignment.ts";
import { withoutArchiveExtension } from "./files/archive.ts";
import { nodeAt } from "./files/disk.ts";
import type { Submission } from "./submission.ts";
import { contentsOf, openUploads } from "./uploads.ts";

/**
 * One folder or archive. A folder is taken as a working copy: its loose files count before those in any archive
 * there, which is usually an earlier state of them.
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
