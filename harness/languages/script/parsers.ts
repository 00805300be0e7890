import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { GraderError, messageOf } from "../../errors.ts";
import { installed } from "../../installation.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { COMPILE_SECONDS } from "../toolchain.ts";
import type { Reading, ReadRequest } from "./syntax.ts";

export interface Parsers {
  read(request: ReadRequest): Promise<Reading>;
  trees(requests: readonly ReadRequest[]): Promise<SyntaxTree[]>;
  close(): void;
}

/**
 * Parsing can take any time, so it is done on other threads: ours keeps the clock and the lock, and responds to Ctrl-C.
 * Each caller gets a thread that is free, so one slow file makes nobody else wait.
 */
export function startParsers(): Parsers {
  const all = new Set<Worker>();
  const start = (): Worker => {
    const worker = new Worker(installed("dist", "parser.cjs"), { execArgv: [], resourceLimits: { stackSizeMb: 8 } });
    all.add(worker.on("error", () => {}));
    return worker;
  };
  const free = [start()];

  async function ask<Result>(request: ReadRequest | readonly ReadRequest[], subject: string): Promise<Result> {
    const worker = free.pop() ?? start();
    const signal = AbortSignal.timeout(COMPILE_SECONDS * 1000);
    worker.postMessage(request);
    try {
      const [result] = await once(worker, "message", { signal });
      free.push(worker);
      return result;
    } catch (error) {
      void worker.terminate();
      const cause = signal.aborted ? `it was still busy after ${COMPILE_SECONDS} seconds` : messageOf(error);
      throw new GraderError(`The parser failed on ${subject}: ${cause}`);
    }
  }

  return {
    read: (request) => ask(request, request.path),
    trees: (requests) => ask(requests, "the work"),
    close() {
      for (const worker of all) void worker.terminate();
    },
  };
}
