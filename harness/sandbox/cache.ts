import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { attempt } from "es-toolkit";
import { temporaryFolder } from "../cleanup.ts";
import { codeOf, GraderError, messageOf } from "../errors.ts";
import { digestOf } from "../text/digest.ts";
import { isRoot } from "./limits.ts";

const RETRY_WAITS_MS = [50, 100, 200, 400, 800, 1600, 3200];
const DAYS_KEPT = 60;
/** GRADEHOUND_CACHE may name a folder that holds other things too. */
const OWN_NAME = /^(java-[a-z]+|node-[a-z]+|python-[a-z]+|code|libraries)-[0-9a-f]{16}$/;

/** Submissions run as another user, who must read the runners but cannot enter root's home folder. */
const cacheFolder = (): string =>
  process.env.GRADEHOUND_CACHE ??
  join(isRoot() ? "/var/cache" : (process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache")), "gradehound");

/** The cached folder for these inputs, which `fill` creates if it does not exist. Never holds students' work. */
export async function cached(
  name: string,
  inputs: readonly string[],
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const digest = digestOf(JSON.stringify(inputs)).slice(0, 16);
  const folder = join(cacheFolder(), `${name}-${digest}`);
  if (existsSync(folder)) {
    noteUse(folder);
    return folder;
  }
  const draft = newDraft();
  try {
    await fill(draft.path);
    for (const file of ["", ...readdirSync(draft.path)]) chmodSync(join(draft.path, file), 0o755);
    await moveIntoPlace(draft.path, folder);
  } catch (error) {
    // Another run may have got there first.
    if (!existsSync(folder)) throw error;
  } finally {
    draft.remove();
  }
  attempt(removeUnused);
  return folder;
}

const noteUse = (path: string): unknown => attempt(() => utimesSync(path, new Date(), new Date()));

/** Each release of gradehound, of a JDK or of a course's libraries leaves entries of tens of megabytes behind. */
function removeUnused(): void {
  const oldest = Date.now() - DAYS_KEPT * 24 * 3600 * 1000;
  for (const name of readdirSync(cacheFolder()).filter((one) => OWN_NAME.test(one))) {
    const path = join(cacheFolder(), name);
    if (statSync(path).mtimeMs >= oldest) continue;
    // Moved first, so that no run finds half of it.
    const draft = newDraft();
    attempt(() => renameSync(path, join(draft.path, name)));
    draft.remove();
  }
}

/** What `keepIfPossible` kept under this name. */
export function keptBytes(name: string): Buffer | undefined {
  try {
    noteUse(join(cacheFolder(), name));
    return readFileSync(join(cacheFolder(), name));
  } catch {
    return undefined;
  }
}

/** Caches a file atomically, and ignores failure. Use it only for data that just saves time. */
export function keepIfPossible(name: string, bytes: Uint8Array): void {
  let draft: ReturnType<typeof newDraft> | undefined;
  try {
    draft = newDraft();
    writeFileSync(join(draft.path, name), bytes, { mode: 0o644, flush: true });
    renameSync(join(draft.path, name), join(cacheFolder(), name));
  } catch {
    // The next run is only slower.
  } finally {
    draft?.remove();
  }
}

/** On Windows a folder cannot be renamed while a virus scanner reads its new files. */
async function moveIntoPlace(draft: string, folder: string): Promise<void> {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return renameSync(draft, folder);
    } catch (error) {
      if (existsSync(folder) || !/^(EPERM|EACCES|EBUSY)$/.test(codeOf(error))) throw error;
    }
    await sleep(wait);
  }
  renameSync(draft, folder);
}

function newDraft(): ReturnType<typeof temporaryFolder> {
  try {
    if (mkdirSync(cacheFolder(), { recursive: true })) chmodSync(cacheFolder(), 0o755);
    return temporaryFolder(cacheFolder());
  } catch (error) {
    throw new GraderError(`${messageOf(error)}. Set GRADEHOUND_CACHE to a folder that gradehound can write to.`);
  }
}
