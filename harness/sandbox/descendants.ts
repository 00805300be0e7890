import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface LiveProcess {
  pid: string;
  /** Each thread's folder in /proc. */
  threads: string[];
}

/** A process and all below it, one at a time, so that a caller can stop early. */
export function* withDescendants(root: number | undefined): Generator<LiveProcess> {
  const pids = [String(root)];
  for (const pid of pids) {
    const threads = entriesOf(`/proc/${pid}/task`);
    yield { pid, threads };
    pids.push(...threads.flatMap((thread) => readProc(join(thread, "children")).match(/\d+/g) ?? []));
  }
}

/** Reads as UTF-8, because Node then does not allocate a 64 KB buffer for each of these small files. */
export const readProc = (path: string): string => unlessGone(() => readFileSync(path, "utf8")) ?? "";

export const entriesOf = (folder: string): string[] =>
  unlessGone(() => readdirSync(folder).map((name) => join(folder, name))) ?? [];

/** A process, a thread or a file may end while we look at it. */
export function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
