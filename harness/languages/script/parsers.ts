/**
 * Parsing can take any time, so it is done on other threads: ours keeps the clock and the lock, and responds to Ctrl-C.
 * Each caller gets a thread that is free, so one slow file makes nobody else wait.
 */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { GraderError, messageOf } from "../../errors.ts";
import { installed } from "../../installation.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { COMPILE_SECONDS } from "../toolchain.ts";
import type { Reading, ReadRequest } from "./syntax.ts";

/** They hold no state, so they serve every assignment for as long as gradehound runs. */
const free: Worker[] = [];

function newThread(): Worker {
  const worker = new Worker(installed("dist", "parser.cjs"), { execArgv: [], resourceLimits: { stackSizeMb: 8 } });
  worker.on("error", () => {}).unref();
  return worker;
}

/** So that it is ready by the time that the first file comes. */
export function startParser(): void {
  if (free.length === 0) free.push(newThread());
}

async function ask<Result>(request: ReadRequest | readonly ReadRequest[], subject: string): Promise<Result> {
  const worker = free.pop() ?? newThread();
  const signal = AbortSignal.timeout(COMPILE_SECONDS * 1000);
  worker.ref();
  worker.postMessage(request);
  try {
    const [result] = await once(worker, "message", { signal });
    worker.unref();
    free.push(worker);
    return result;
  } catch (error) {
    void worker.terminate();
    const cause = signal.aborted ? `it was still busy after ${COMPILE_SECONDS} seconds` : messageOf(error);
    throw new GraderError(`The parser failed on ${subject}: ${cause}`);
  }
}

export const parseScript = (request: ReadRequest): Promise<Reading> => ask(request, request.path);

export const parseTrees = (requests: readonly ReadRequest[]): Promise<SyntaxTree[]> => ask(requests, "the work");
