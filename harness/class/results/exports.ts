import { randomUUID } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { codeOf, GraderError, InputError, isFullDisk, messageOf } from "../../errors.ts";
import { digestOf } from "../../text/digest.ts";
import { CLASS_PAGE, DECISIONS, FEEDBACK, GRADES, HISTORY, REPORT, STATE } from "./names.ts";
import { homeOf, realPath } from "./placement.ts";

/** Records each export as an empty file, named by a digest of its path and content, so that no lock is needed. */
const RECEIPTS = `${STATE}/exported`;
const RESERVED = [CLASS_PAGE, DECISIONS, FEEDBACK, GRADES, HISTORY, REPORT, STATE];

interface Output {
  /** As the user gave it. */
  path: string;
  /** With links followed. */
  place: string;
  content: Buffer;
  /** Where it is written first. */
  draft: string;
}

/**
 * Writes all of these files or none. It replaces a file only if that is an earlier, unchanged export. If a path's
 * content is undefined, an earlier, unchanged export at that path is removed.
 */
export function writeExports(
  results: string,
  files: Map<string, Buffer | string | undefined>,
  gradebook: string,
): void {
  const home = realPath(homeOf(results));
  const outputs = [...files].flatMap(([path, content]): Output | [] => {
    if (content === undefined) return [];
    const place = realPath(path);
    return { path, place, content: Buffer.from(content), draft: join(dirname(place), `.gradehound-${randomUUID()}`) };
  });
  const forEach = (step: (output: Output) => void): void => {
    for (const output of outputs) withPathInErrors(output.path, () => step(output));
  };
  forEach((output) => {
    const isTwice = outputs.find(({ place }) => place === output.place) !== output;
    const obstacle = isTwice ? "this is a link to the other output" : obstacleTo(output, home, gradebook);
    if (obstacle) throw new InputError(`${output.path}: ${obstacle}. Give another --to.`);
  });
  try {
    forEach(({ place, draft, content }) => {
      writeFileSync(draft, content, { flush: true, mode: statSync(place, { throwIfNoEntry: false })?.mode });
      writeReceipt(receiptFor(home, place, content));
    });
    forEach(({ draft, place }) => renameSync(draft, place));
  } finally {
    for (const { draft } of outputs) if (existsSync(draft)) rmSync(draft);
  }
  for (const [path, content] of files) {
    const isStale = content === undefined && statSync(path, { throwIfNoEntry: false })?.isFile();
    if (isStale && existsSync(receiptFor(home, realPath(path), readFileSync(path))))
      withPathInErrors(path, () => rmSync(path));
  }
}

/** Records that marks were exported into a gradebook with this content. Returns whether that had happened before. */
export function noteFilling(results: string, gradebook: string): boolean {
  const home = realPath(homeOf(results));
  const receipt = receiptFor(home, home, readFileSync(gradebook));
  const wasFilled = existsSync(receipt);
  withPathInErrors(receipt, () => writeReceipt(receipt));
  return wasFilled;
}

function obstacleTo({ place, content }: Output, home: string, gradebook: string): string | undefined {
  const [entry = ""] = relative(home, place).toLowerCase().split(sep);
  if (RESERVED.includes(entry)) return "this is a part of the results, which export never writes to";
  const existing = lstatSync(place, { bigint: true, throwIfNoEntry: false });
  if (!existing) return undefined;
  // Compares inodes, since a hard link is another path to the same file.
  const original = statSync(gradebook, { bigint: true });
  if (existing.ino === original.ino && existing.dev === original.dev) {
    return "this is the downloaded gradebook, which is never overwritten";
  }
  if (!existing.isFile()) return "this is not a file";
  const found = readFileSync(place);
  if (found.equals(content) || existsSync(receiptFor(home, place, found))) return undefined;
  return "export did not write this from these results, or it was changed since. It is replaced only if you delete it";
}

const receiptFor = (home: string, place: string, content: Buffer): string =>
  join(home, RECEIPTS, digestOf(`${relative(home, place)}\0${digestOf(content)}`));

function writeReceipt(path: string): void {
  try {
    if (!existsSync(dirname(path))) mkdirSync(dirname(path));
    writeFileSync(path, "");
  } catch (error) {
    // Results that are read-only, or were copied without their bookkeeping, can still be exported.
    if (!/^(ENOENT|EACCES|EPERM|EROFS)$/.test(codeOf(error))) throw error;
  }
}

function withPathInErrors(path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const code = codeOf(error);
    if (/^(ENOENT|ENOTDIR|EISDIR|EACCES|EPERM|EBUSY|EROFS|ELOOP|ENAMETOOLONG)$/.test(code)) {
      throw new InputError(`${path}: it cannot be written (${code}). Close it if it is open, or give another --to.`);
    }
    const cause = isFullDisk(error) ? "the disk is full" : messageOf(error);
    throw new GraderError(`${path}: it could not be written, and is as it was: ${cause}.`);
  }
}
