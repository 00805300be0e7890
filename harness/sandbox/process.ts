import { spawn } from "node:child_process";
import { closeSync, constants as modes, openSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { atLatestOnExit } from "../cleanup.ts";
import { unlessGone } from "./descendants.ts";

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
  errors: Readable;
  /** Resolves once all that it wrote has been read. */
  ended: Promise<Ending>;
  /** Kills the process and every process that it started. */
  kill(): void;
  /** At first it does, as any child process. */
  keepsUsRunning(isOn: boolean): void;
}

/** The paths of a file for standard input, and of a named pipe for standard output. */
export interface Streams {
  input: string;
  output?: string;
}

interface Launch {
  command: readonly string[];
  cwd?: string;
  env?: Record<string, string>;
  streams?: Streams;
  /** Called when the process has gone. */
  tidy?(): void;
}

interface Spawned extends Pick<Running, "pid" | "input" | "output" | "errors" | "kill">, Pick<Launch, "tidy"> {
  /** What tells us of its end. */
  handle: { ref(): void; unref(): void };
  exited: Promise<Partial<Ending>>;
}

const COMPLAINT_LENGTH = 8000;
const isWindows = process.platform === "win32";

/** Starts a process in a group of its own, with none of our environment. */
export function launch({ command: [file = "", ...args], cwd, env, streams, tidy }: Launch): Running {
  const namedPipe = streams?.output && openSync(streams.output, modes.O_RDONLY | modes.O_NONBLOCK);
  const ends = [streams && openSync(streams.input, "r"), streams?.output && openSync(streams.output, "w")];
  const child = spawn(file, args, {
    cwd,
    // Windows starts nothing without SystemRoot.
    env: { ...(isWindows ? { SystemRoot: process.env.SystemRoot } : { LANG: "C.UTF-8" }), ...env },
    stdio: [...ends.map((end) => end || "pipe"), "pipe"],
    detached: !isWindows,
    windowsHide: true,
  });
  for (const end of ends) if (end) closeSync(end);
  return followed({
    pid: child.pid,
    input: child.stdin ?? new PassThrough(),
    output: namedPipe ? new Socket({ fd: namedPipe, writable: false }) : (child.stdout ?? new PassThrough().end()),
    errors: child.stderr ?? new PassThrough().end(),
    handle: child,
    exited: new Promise((resolve) => {
      child.once("exit", (code, signal) =>
        resolve({ status: signal ? 128 + constants.signals[signal] : (code ?? undefined) }),
      );
      child.once("error", ({ message }) => resolve({ complaint: message }));
    }),
    kill: () => unlessGone(() => child.pid && process.kill(isWindows ? child.pid : -child.pid, "SIGKILL")),
    tidy,
  });
}

/** Collects a process's complaint, and ends it at the latest when we end. */
export function followed({ pid, input, output, errors, handle, exited, tidy, ...spawned }: Spawned): Running {
  const kill = atLatestOnExit(spawned.kill);
  let complaint = "";
  errors.setEncoding("utf8").on("data", (text: string) => {
    if (complaint.length < COMPLAINT_LENGTH) complaint += text;
  });
  for (const stream of [input, output, errors]) stream.on("error", () => {});
  const drained = [output, errors].map((pipe) => new Promise((resolve) => pipe.once("close", resolve)));
  const ended = exited.then(async (exit): Promise<Ending> => {
    kill();
    // A process that left the group may still hold the pipes open.
    const timer = setTimeout(() => setImmediate(() => [output, errors].map((pipe) => pipe.destroy())), 2000);
    await Promise.all(drained);
    clearTimeout(timer);
    tidy?.();
    return { complaint, ...exit };
  });
  const keepsUsRunning = (isOn: boolean): void => {
    const sockets = [input, output, errors].filter((stream) => stream instanceof Socket);
    for (const one of [handle, ...sockets]) one[isOn ? "ref" : "unref"]();
  };
  return { pid, input, output, errors, ended, kill, keepsUsRunning };
}
