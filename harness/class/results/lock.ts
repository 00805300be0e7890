import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { atLatestOnExit } from "../../cleanup.ts";
import { codeOf, GraderError, InputError, isFullDisk, messageOf } from "../../errors.ts";
import { STATE } from "./names.ts";

/** A live run touches its lock every second. One left alone for this long belongs to a run that was killed. */
const STALE_SECONDS = 8;

/** `assertHeld` throws if this run stalled for so long that another run took the lock. */
export async function withLock<T>(
  folder: string,
  action: (assertHeld: () => void) => Promise<T>,
  name = "lock",
): Promise<T> {
  const lockPath = join(folder, STATE, name);
  let held = true;
  const release = await acquire(folder, lockPath, () => {
    held = false;
  });
  const removeLock = atLatestOnExit(() => {
    if (held) rmSync(lockPath, { recursive: true, force: true });
  });
  try {
    return await action(() => {
      if (!held) throw new GraderError(`${folder}: another run took this folder over, so this one wrote nothing.`);
    });
  } finally {
    if (held) await release();
    held = false;
    removeLock();
  }
}

async function acquire(folder: string, lockPath: string, onCompromised: () => void): Promise<() => Promise<void>> {
  try {
    mkdirSync(join(folder, STATE), { recursive: true });
    return await lockfile.lock(lockPath, {
      realpath: false,
      lockfilePath: lockPath,
      stale: STALE_SECONDS * 1000,
      update: 1000,
      retries: { retries: (STALE_SECONDS + 2) * 4, factor: 1, minTimeout: 250 },
      onCompromised,
    });
  } catch (error) {
    if (codeOf(error) === "ELOCKED")
      throw new InputError(`${folder}: another run is writing here. Try again when it has ended.`);
    if (isFullDisk(error)) throw new GraderError(`${folder}: the disk is full, so results cannot be written here.`);
    throw new InputError(`${folder}: results cannot be written here (${messageOf(error)}).`);
  }
}
