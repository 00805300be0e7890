import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { nodeAt } from "../../intake/files/disk.ts";
import { type TreeNode, Unreadable } from "../../intake/files/tree.ts";
import { readSubmission } from "../../intake/single.ts";
import type { Submission } from "../../intake/submission.ts";
import { type Decision, find } from "./decision.ts";
import { chosenPath } from "./folder.ts";
import { latenessOf } from "./lateness.ts";
import type { Policy } from "./policy.ts";

/** Under a firm due date, if the latest attempt is late, the last one that was on time counts. */
export function attemptThatCounts(
  latest: Submission,
  decisions: readonly Decision[],
  policy: Policy | undefined,
): Submission {
  const lateness = latenessOf(latest, decisions, policy);
  if (policy?.kind !== "firm" || lateness.kind !== "late") return latest;
  // A "submitted" row gives the time of the latest attempt only, so staff want that attempt graded.
  if (find(decisions, "submitted")) return latest;
  for (let attempt = latest.previous; attempt; attempt = attempt.previous) {
    if (latenessOf(attempt, decisions, policy).kind !== "on-time") continue;
    const note = `The last attempt that was on time was graded, and not the latest. ${lateness.sentence}`;
    return { ...withNote(attempt, note), id: latest.id, student: latest.student };
  }
  return latest;
}

/** Applies a `files` row: staff's files replace the work, and the time of submission stays the student's. */
export function withChosenFiles(
  submission: Submission,
  decisions: readonly Decision[],
  folder: string,
  assignment: Assignment,
): Submission {
  const files = find(decisions, "files");
  if (!files) return submission;
  const path = chosenPath(folder, files.path);
  if (!existsSync(path)) throw new InputError(`${files.row}: there is no folder or archive at ${path}.`);
  const { open } = withNote(readSubmission(path, assignment), "Staff chose the files that were graded.");
  return { ...submission, absent: false, isUnreadable: false, open };
}

/** The decisions about time, as one string. Under a fixed policy, only these affect which attempt counts. */
export const timingIn = (summaries: readonly string[]): string =>
  summaries
    .filter((summary) => /^(extension|handed in) /.test(summary))
    .sort()
    .join();

export const withNote = (submission: Submission, note: string): Submission => ({
  ...submission,
  async open(leftOut) {
    const found = await submission.open(leftOut);
    return { ...found, notes: [note, ...found.notes] };
  },
});

/** For a larger file, only the size is hashed. */
const MOST_BYTES = 32 * 2 ** 20;

/** A digest of the files that a student's `files` row names. Undefined if there is no row, or they cannot be read. */
export async function chosenFilesDigest(decisions: readonly Decision[], folder: string): Promise<string | undefined> {
  const files = find(decisions, "files");
  const path = files && chosenPath(folder, files.path);
  if (!path || !existsSync(path)) return undefined;
  const hash = createHash("sha256");
  const add = async (node: TreeNode): Promise<void> => {
    hash.update(`\0${node.name}\0`);
    if (node.kind === "file") hash.update(node.size > MOST_BYTES ? String(node.size) : await node.read());
    if (node.kind === "folder") for (const inner of node.list()) await add(inner);
  };
  try {
    await add(nodeAt(path));
    return hash.digest("hex");
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
