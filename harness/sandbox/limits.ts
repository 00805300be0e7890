export const DISK_MEGABYTES = 32;
export const FILES = 4096;
/** Threads count too, and either runtime starts about a dozen. */
export const PROCESSES = 48;
/** What may really be in use beside the heap. A runtime sets far more aside. */
export const RESIDENT_MEGABYTES = 192;
export const NOBODY = 65534;

export const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin:/run/current-system/sw/bin";

export const isRoot = (): boolean => process.getuid?.() === 0;

/** The start of a command that gives up root, which no limit on processes binds. */
export const asNobody = (): string[] =>
  isRoot() ? ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "--no-new-privs"] : [];
