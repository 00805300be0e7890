/**
 * Replaces the files of a results folder atomically. They are first written to a draft folder. One rename makes that
 * the pending report, and the remaining steps are all renames, which any later run can finish.
 */
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DateTime } from "luxon";
import pLimit from "p-limit";
import { GraderError, InputError, messageOf } from "../../errors.ts";
import { digestOf } from "../../text/digest.ts";
import { CLASS_PAGE, DECISIONS, GRADES, HISTORY, REPORT, STATE } from "./names.ts";

/** Each file's content, by its path in the results folder. Lazy, so that a class's pages are never all in memory. */
export type ResultFiles = Map<string, () => string | Uint8Array>;

/** The digest of each file that we wrote, by its path. */
type Ledger = Map<string, string>;

const LEDGER = `${STATE}/written.json`;
const PENDING = `${STATE}/pending`;
const DRAFT = "draft-";
const MAIN_FILES = [CLASS_PAGE, GRADES, REPORT];

export const isSwapPending = (folder: string): boolean => existsSync(join(folder, PENDING));

/** Where the newest version of a file is, for a reader that must change nothing. */
export const newest = (folder: string, path: string): string =>
  existsSync(join(folder, PENDING, path)) ? join(folder, PENDING, path) : join(folder, path);

/** Stops if writing these paths would destroy somebody's file, or their changes to one of ours. */
export function assertReplaceable(folder: string, paths: Iterable<string>): void {
  const ledger = readLedger(folder);
  for (const path of paths) {
    const [found, parent] = [join(folder, path), dirname(join(folder, path))];
    if (parent !== join(folder) && lstatSync(parent, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${parent}: this is in the way of a folder of results. Move it, or choose another --out.`);
    }
    if (!lstatSync(found, { throwIfNoEntry: false }) || isOurs(folder, path, ledger)) continue;
    throw new InputError(
      ledger.has(path)
        ? `${found}: this was changed after gradehound wrote it. Move or rename it, so that the change is not lost. ` +
            `Changed marks belong in ${join(folder, DECISIONS)}.`
        : `${found}: gradehound did not write this, and will not replace it. Move it, or choose another --out.`,
    );
  }
}

/** Call with the folder locked. Resolves to the folder that now holds the earlier report, if it differs. */
export async function replaceFiles(
  folder: string,
  files: ResultFiles,
  assertHeld: () => void,
  keepsEarlier = true,
): Promise<string | undefined> {
  let draft: string | undefined;
  let archive: string | undefined;
  try {
    draft = await mkdtemp(join(folder, STATE, DRAFT));
    archive = await writeDraft(folder, draft, files, keepsEarlier);
    assertHeld();
    assertReplaceable(folder, files.keys());
    renameSync(draft, join(folder, PENDING));
  } catch (error) {
    if (draft) await rm(draft, { recursive: true, force: true });
    if (error instanceof InputError || error instanceof GraderError) throw error;
    throw new GraderError(
      `${folder}: the new report could not be written, so nothing was changed: ${messageOf(error)}`,
    );
  }
  finishSwap(folder);
  return archive && join(folder, archive);
}

async function writeDraft(
  folder: string,
  draft: string,
  files: ResultFiles,
  keepsEarlier: boolean,
): Promise<string | undefined> {
  const before = readLedger(folder);
  const after: Ledger = new Map();
  const limit = pLimit(8);
  const writes = [...files].map(([path, make]) => async () => {
    const content = make();
    after.set(path, digestOf(content));
    if (after.get(path) === before.get(path) && existsSync(join(folder, path))) return;
    await writeFile(await placeFor(draft, path), content, { flush: true });
  });
  // Every write must have ended before a failed draft is removed.
  const outcomes = await Promise.allSettled(writes.map((write) => limit(write)));
  const failed = outcomes.find((outcome) => outcome.status === "rejected");
  if (failed) throw failed.reason;
  await writeFile(await placeFor(draft, LEDGER), JSON.stringify([...after]), { flush: true });

  if (!keepsEarlier || !before.has(REPORT) || before.get(REPORT) === after.get(REPORT)) return undefined;
  const archive = freeArchiveName(folder);
  for (const [path, digest] of before) {
    // Students' pages are most of the folder's size, and most stay the same from one report to the next.
    const isSamePage = path.endsWith(".html") && path !== CLASS_PAGE && digest === after.get(path);
    if (isSamePage || path.startsWith(STATE) || !existsSync(join(folder, path))) continue;
    await copyFile(join(folder, path), await placeFor(draft, archive, path));
  }
  return existsSync(join(draft, archive)) ? archive : undefined;
}

/** Call with the folder locked. Completes a pending report, and clears away the drafts of runs that were killed. */
export function finishSwap(folder: string): void {
  for (const name of readdirSync(join(folder, STATE))) {
    if (name.startsWith(DRAFT)) rmSync(join(folder, STATE, name), { recursive: true, force: true });
  }
  const pending = join(folder, PENDING);
  if (existsSync(join(pending, LEDGER))) moveIntoPlace(folder, pending);
  rmSync(pending, { recursive: true, force: true });
}

function moveIntoPlace(folder: string, pending: string): void {
  const [before, after] = [readLedger(folder), readLedger(pending)];
  const waiting = [...after.keys()].filter((path) => existsSync(join(pending, path)));
  assertReplaceable(folder, waiting);
  const archives = existsSync(join(pending, HISTORY)) ? readdirSync(join(pending, HISTORY)) : [];
  const obsolete = [...before.keys()].filter((path) => !after.has(path) && isOurs(folder, path, before));
  const moves = [
    ...archives.map((name) => `${HISTORY}/${name}`),
    ...waiting.filter((path) => !MAIN_FILES.includes(path)),
    ...MAIN_FILES.filter((path) => waiting.includes(path)),
  ];
  try {
    for (const parent of new Set(moves.map(dirname))) mkdirSync(join(folder, parent), { recursive: true });
    for (const path of moves) renameSync(join(pending, path), join(folder, path));
    for (const path of obsolete) rmSync(join(folder, path));
    renameSync(join(pending, LEDGER), join(folder, LEDGER));
  } catch (error) {
    throw new GraderError(
      `${folder}: only part of the new report is in place; the next run finishes it: ${messageOf(error)}`,
    );
  }
}

function readLedger(folder: string): Ledger {
  const path = join(folder, LEDGER);
  return new Map(existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);
}

function isOurs(folder: string, path: string, ledger: Ledger): boolean {
  const found = join(folder, path);
  const isFile = lstatSync(found, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && ledger.get(path) === digestOf(readFileSync(found));
}

function freeArchiveName(folder: string): string {
  const name = `${HISTORY}/${DateTime.utc().toFormat("yyyy-MM-dd'T'HHmmss'Z'")}`;
  let free = name;
  for (let n = 2; existsSync(join(folder, free)); n++) free = `${name}-${n}`;
  return free;
}

async function placeFor(...parts: string[]): Promise<string> {
  const path = join(...parts);
  await mkdir(dirname(path), { recursive: true });
  return path;
}
