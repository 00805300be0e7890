import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { readProc, withDescendants } from "./descendants.ts";

const TICK_SECONDS = 0.1;
const JIFFY_SECONDS = 0.01;
/** Without Linux's /proc, waiting for a core looks like work, so time is counted this many times slower. */
const ALLOWANCE_WITHOUT_PROC = 5;
/** A process that sleeps while this many bytes of its output are unread is waiting for us. */
const BACKLOG = 2048;

interface Watched {
  pid: number | undefined;
  /** The same value for as long as we await one answer, and undefined while we await none. */
  awaited(): unknown;
  /** How much output has been read so far. */
  received(): number;
  /** Whether all of our input has been written to the process. */
  isFed(): boolean;
}

/**
 * Calls `charge` with the seconds that a process spends computing or sleeping while we wait for it. Time that it
 * spends waiting for a core, or for us, is free: so a busy machine trips no limit. Returns a function that stops it.
 */
export function startClock(watched: Watched, charge: (seconds: number) => void): () => void {
  let jiffiesBefore = 0;
  let asleep: { awaited: unknown; since: number } | undefined;
  const timer = setInterval(async () => {
    const [awaited, received] = [watched.awaited(), watched.received()];
    const { jiffies, isRunnable } = usage(watched.pid);
    const [now, isFed, before] = [performance.now(), watched.isFed(), asleep];
    asleep = undefined;
    const computed = Math.max(0, jiffies - jiffiesBefore) * JIFFY_SECONDS;
    jiffiesBefore = jiffies;
    await setImmediate();
    if (awaited === undefined || watched.awaited() === undefined) return;
    if (jiffies < 0) return charge(TICK_SECONDS / ALLOWANCE_WITHOUT_PROC);
    const sleeps = !isRunnable && watched.awaited() === awaited && watched.received() - received < BACKLOG;
    // If this timer was delayed, most of the CPU time since the last tick belongs to earlier cases.
    if (!sleeps) return charge(Math.min(computed, 2 * TICK_SECONDS));
    if (isFed) asleep = { awaited, since: now };
    // Our own thread may have been busy. A sleep that spans the gap counts in full.
    charge(before?.awaited === awaited && computed === 0 ? (now - before.since) / 1000 : TICK_SECONDS);
  }, TICK_SECONDS * 1000);
  return () => clearInterval(timer);
}

/** The CPU use of a process and its descendants. `jiffies` is negative if the system does not report it. */
function usage(root: number | undefined): { jiffies: number; isRunnable: boolean } {
  if (!existsSync(`/proc/self/task/${process.pid}/children`)) return { jiffies: -1, isRunnable: true };
  const total = { jiffies: 0, isRunnable: false };
  for (const { pid, threads } of withDescendants(root)) {
    const fields = statusFields(`/proc/${pid}/stat`);
    total.jiffies += Number(fields[11] ?? 0) + Number(fields[12] ?? 0);
    total.isRunnable ||= threads.some((thread) => /[RD]/.test(statusFields(`${thread}/stat`)[0] ?? ""));
  }
  return total;
}

function statusFields(path: string): string[] {
  const text = readProc(path);
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}
