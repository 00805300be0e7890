import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { execa } from "execa";
import { atLatestOnExit } from "../cleanup.ts";

export interface Ending {
  /** 128 plus the signal's number where a signal ended it, as a shell counts. Absent if it never started. */
  status?: number;
  /** The start of its standard error, or why it did not start. */
  complaint: string;
}

export interface Running {
  pid: number | undefined;
  input: Writable;
  output: Readable;
  ended: Promise<Ending>;
  /** Ends it, with all that it started. */
  kill(): void;
}

export interface Launch {
  command: readonly string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Called when the process has gone. */
  tidy?(): void;
}

const COMPLAINT_LENGTH = 8000;
const isWindows = process.platform === "win32";

/** Starts a process in a group of its own, with none of our environment. */
export function launch({ command: [file = "", ...args], cwd, env, tidy }: Launch): Running {
  const child = execa(file, args, {
    cwd,
    // Windows starts nothing without SystemRoot.
    env: { ...(isWindows ? { SystemRoot: process.env.SystemRoot } : { LANG: "C.UTF-8" }), ...env },
    extendEnv: false,
    detached: !isWindows,
    cleanup: false,
    buffer: false,
    reject: false,
  });
  const kill = atLatestOnExit(() => {
    try {
      if (child.pid !== undefined) process.kill(isWindows ? child.pid : -child.pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
  });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    if (complaint.length < COMPLAINT_LENGTH) complaint += text;
  });
  child.stdin.on("error", () => {});
  child.once("exit", () => {
    kill();
    // A process that left the group may still hold the pipes open.
    setTimeout(() => setImmediate(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy())), 2000).unref();
  });
  const ended = child.then((result): Ending => {
    kill();
    tidy?.();
    if (result.signal) return { status: 128 + constants.signals[result.signal], complaint };
    return {
      status: result.exitCode,
      complaint: result.exitCode === undefined ? String(result.originalMessage) : complaint,
    };
  });
  return { pid: child.pid, input: child.stdin, output: child.stdout, ended, kill };
}
