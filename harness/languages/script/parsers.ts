/**
 * Parsing can take any time, so it is done on other threads: ours keeps the clock and the lock, and responds to Ctrl-C.
 * A caller that has waited a moment gets another thread, so one slow file holds nobody else up.
 */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { once as onlyOnce } from "es-toolkit";
import { GraderError, messageOf } from "../../errors.ts";
import { installed } from "../../installation.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { COMPILE_SECONDS } from "../toolchain.ts";
import type { Reading, ReadRequest } from "./syntax.ts";

/** A new thread takes as long to start and warm up as dozens of files take to parse. */
const MOST_WAIT_MS = 200;

/** They hold no state, so they serve every assignment for as long as gradehound runs. */
const free: Worker[] = [];
const waiting = new Set<(worker: Worker) => void>();

function newThread(): Worker {
  const worker = new Worker(installed("dist", "parser.cjs"), { execArgv: [], resourceLimits: { stackSizeMb: 8 } });
  worker.on("error", () => {}).unref();
  return worker;
}

/** So that it is ready by the time that the first file comes. */
export const startParser = onlyOnce(() => release(newThread()));

function take(): Promise<Worker> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => give(newThread()), MOST_WAIT_MS);
    const give = (worker: Worker): void => {
      clearTimeout(timer);
      waiting.delete(give);
      resolve(worker);
    };
    const worker = free.pop();
    if (worker) give(worker);
    else waiting.add(give);
  });
}

function release(worker: Worker): void {
  worker.unref();
  const [next] = waiting;
  if (next) next(worker);
  else free.push(worker);
}

async function ask<Result>(request: ReadRequest | readonly ReadRequest[], subject: string): Promise<Result> {
  const worker = await take();
  const signal = AbortSignal.timeout(COMPILE_SECONDS * 1000);
  worker.ref();
  worker.postMessage(request);
  try {
    const [result] = await once(worker, "message", { signal });
    release(worker);
    return result;
  } catch (error) {
    void worker.terminate();
    const cause = signal.aborted ? `it was still busy after ${COMPILE_SECONDS} seconds` : messageOf(error);
    throw new GraderError(`The parser failed on ${subject}: ${cause}`);
  }
}

export const parseScript = (request: ReadRequest): Promise<Reading> => ask(request, request.path);

export const parseTrees = (requests: readonly ReadRequest[]): Promise<SyntaxTree[]> => ask(requests, "the work");
