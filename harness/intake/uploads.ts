import { posix } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { digestOf } from "../text/digest.ts";
import { listOf } from "../text/lists.ts";
import { isArchive } from "./files/archive.ts";
import { gather, type HandedFile } from "./files/gather.ts";
import { OverLimit } from "./files/limits.ts";
import { type TreeNode, Unreadable } from "./files/tree.ts";
import type { Found } from "./submission.ts";
import { codeInText } from "./work/code-in-text.ts";
import { findWork, isWanted } from "./work/find-work.ts";
import { mayBeWork } from "./work/may-be-work.ts";

/** What a student handed in at one time. */
type Upload = () => TreeNode[];

interface UploadOptions {
  /** Loose files take priority over files in archives, as a later upload does over an earlier one. */
  looseFirst?: boolean;
  /** Uploads after these that seem to hold no work, only a comment or a picture. */
  later?: Upload[];
  /** The origins of files to ignore. */
  leftOut?: readonly string[];
}

/** A folder is replaced by its contents, so that its name does not appear in the student's paths. */
export const contentsOf = (node: TreeNode): TreeNode[] => (node.kind === "folder" ? node.list() : [node]);

/**
 * Finds the work in a student's uploads, given latest first. One piece of work may span several, so earlier ones
 * supply the files that later ones lack.
 */
export async function openUploads(
  uploads: Upload[],
  assignment: Assignment,
  { looseFirst = false, later = [], leftOut = [] }: UploadOptions = {},
): Promise<Found> {
  try {
    const gathered = await gatherAll(uploads, assignment);
    const layers = looseFirst ? gathered.flatMap(looseThenPacked) : gathered;
    const files = layers
      .flatMap((some, layer) => some.map((file) => ({ ...file, layer })))
      .filter(({ origin }) => !leftOut.includes(origin));
    const afterwards = (await gatherAll(later, assignment)).flat().map((file) => ({ ...file, layer: -1 }));
    const attempts = looseFirst
      ? undefined
      : { codeInText: await codeInText([...afterwards, ...(layers.length > 1 ? files : [])]) };
    const { documentFiles: _documentFiles, ...found } = await findWork(files, assignment, attempts);
    const repeated = files.filter((file) => file.repeated && file.layer === 0).map((file) => file.origin);
    if (repeated.length > 0) {
      found.notes.push(`The archive has several entries called ${listOf(repeated)}. The last was used.`);
    }
    return found;
  } catch (error) {
    return holdFor(error);
  }
}

/** Turns an error about the submission's files into a hold, and rethrows any other. */
export function holdFor(error: unknown): Found {
  if (error instanceof OverLimit) return { holds: [error.message], notes: [] };
  if (error instanceof Unreadable) return { holds: [`The submission ${error.message}.`], notes: [] };
  throw error;
}

/** A digest of each file of the work in an upload, however it is named or packed. None if any cannot be read. */
export async function digestsIn(upload: Upload, assignment: Assignment): Promise<string[]> {
  const digests: string[] = [];
  try {
    for (const { path, content, bytes } of await gather(upload(), () => false)) {
      if (!mayBeWork(posix.basename(path), assignment)) continue;
      const read = content.kind === "unreadable" ? undefined : await bytes?.read();
      if (!read) return [];
      if (read.length > 0) digests.push(digestOf(read));
    }
    return digests.sort();
  } catch (error) {
    if (error instanceof OverLimit || error instanceof Unreadable) return [];
    throw error;
  }
}

async function gatherAll(uploads: Upload[], assignment: Assignment): Promise<HandedFile[][]> {
  const gathered: HandedFile[][] = [];
  for (const upload of uploads) {
    try {
      gathered.push(await gather(upload(), (name) => isWanted(name, assignment)));
    } catch (error) {
      // Skip an earlier upload that is unusable: that is usually why the student uploaded again.
      if (gathered.length === 0 || !(error instanceof OverLimit || error instanceof Unreadable)) throw error;
    }
  }
  return gathered;
}

function looseThenPacked(files: HandedFile[]): HandedFile[][] {
  const isLoose = (file: HandedFile): boolean => file.archive === undefined && !isArchive(file.path);
  return [files.filter(isLoose), files.filter((file) => !isLoose(file))].filter((some) =>
    some.some(({ content }) => content.kind !== "empty-folder"),
  );
}
