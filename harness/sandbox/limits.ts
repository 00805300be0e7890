import { statSync } from "node:fs";
import { dirname } from "node:path";

export const DISK_MEGABYTES = 32;
export const FILES = 4096;
/** Of a working folder in memory. */
export const FOLDER_OPTIONS = `mode=1777,size=${DISK_MEGABYTES}m,nr_inodes=${FILES}`;
/** Threads count too, and either runtime starts about a dozen. */
export const PROCESSES = 48;
/** Resident memory allowed outside the heap. A runtime reserves far more than it uses. */
export const RESIDENT_MEGABYTES = 192;
export const NOBODY = 65534;

export const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin:/run/current-system/sw/bin";

export const isRoot = (): boolean => process.getuid?.() === 0;

/** The start of a command that drops root, since limits on processes do not apply to root. */
export const asNobody = (): string[] =>
  isRoot() ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "--no-new-privs"] : [];

/** Whether the user that root's submissions run as can open this path. Root's own folders may be private. */
export const isOpenToAll = (path: string): boolean =>
  (statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isOpenToAll(dirname(path)));
