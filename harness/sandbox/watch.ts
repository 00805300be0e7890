import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { constants } from "node:os";
import { entriesOf, readProc, unlessGone, withDescendants } from "./descendants.ts";
import { DISK_MEGABYTES, FILES, PROCESSES, RESIDENT_MEGABYTES } from "./limits.ts";
import type { Ending } from "./process.ts";
import type { Runtime, Sandbox, Started } from "./sandbox.ts";

const TICK_MS = 50;
const SLASH = Buffer.from("/");
/** The processes that set up the namespaces keep running, as ancestors of the runtime. */
const WRAPPERS = 4;

/** These copy the runtime's own message and status, so the feedback is the same whichever notices first. */
const OUT_OF_MEMORY: Ending = { status: 128 + constants.signals.SIGABRT, complaint: "out of memory" };
const OUT_OF_THREADS: Ending = { ...OUT_OF_MEMORY, complaint: "unable to create native thread" };
const OUT_OF_ROOM: Ending = { status: 128 + constants.signals.SIGXFSZ, complaint: "File size limit exceeded" };

/** The kernel limits each process and each file. This adds them up, and ends a submission whose total is too much. */
export function watched(sandbox: Sandbox): Sandbox {
  if (process.platform !== "linux") return sandbox;
  return {
    ...sandbox,
    async start(runtime, job) {
      const started = await sandbox.start(runtime, job);
      let verdict: Ending | undefined;
      const timer = setInterval(() => {
        verdict ??= excessOf(started, runtime);
        if (verdict) started.kill();
      }, TICK_MS);
      const ended = started.ended.finally(() => clearInterval(timer)).then((ending) => verdict ?? ending);
      return { ...started, ended };
    },
  };
}

function excessOf({ pid, folder }: Started, runtime: Runtime): Ending | undefined {
  const pids: string[] = [];
  let [threads, kilobytes] = [0, 0];
  for (const { pid: one } of withDescendants(pid)) {
    const status = readProc(`/proc/${one}/status`);
    const field = (name: string): number => Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
    threads += field("Threads");
    kilobytes += field("RssAnon") + field("RssShmem");
    if (threads > PROCESSES + WRAPPERS) return OUT_OF_THREADS;
    pids.push(one);
  }
  if (kilobytes > (runtime.memoryMegabytes + RESIDENT_MEGABYTES) * 1024) return OUT_OF_MEMORY;
  return folder !== undefined && isOverfull(folder, pids) ? OUT_OF_ROOM : undefined;
}

function isOverfull(folder: string, pids: readonly string[]): boolean {
  const open = pids.flatMap((pid) => entriesOf(`/proc/${pid}/fd`)).map((path) => unlessGone(() => statSync(path)));
  // A deleted file takes room while it is open. One of root's is the runtime's own, replaced by an update.
  const deleted = open.filter((file): file is Stats => file?.isFile() === true && file.nlink === 0 && file.uid !== 0);
  const sizes = new Map(deleted.map((file) => [file.ino, file.size]));
  // As bytes, since a name need not be text.
  const paths = [Buffer.from(folder)];
  for (const path of paths) {
    try {
      const entry = lstatSync(path);
      if (!entry.isDirectory()) sizes.set(entry.ino, entry.size);
      else for (const name of readdirSync(path, "buffer")) paths.push(Buffer.concat([path, SLASH, name]));
    } catch (error) {
      // A folder that is locked, or nested too deeply to read, could hold any amount.
      if (/EACCES|ENAMETOOLONG/.test(String((error as NodeJS.ErrnoException).code))) return true;
    }
    if (paths.length > FILES) return true;
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0) > DISK_MEGABYTES * 2 ** 20;
}
