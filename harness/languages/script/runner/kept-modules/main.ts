/**
 * Preloaded in each thread of an installed vitest, on Node 20. Finding and compiling its ES modules takes a third of a
 * run, and always gives the same result. So one run on a test of ours records that beside this file, for all later runs.
 *
 * Node 20 has no compile cache, and its public hooks need a thread of their own, which costs more than they would save.
 * Hence its internals, which no longer change. Node's loader still links and runs every module.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import threads, { type WorkerOptions } from "node:worker_threads";
import { preloading, RECORDED } from "./kept.ts";
import { record } from "./record.ts";
import { reuse } from "./reuse.ts";

const file = join(__dirname, threads.isMainThread ? "main.kept" : "thread.kept");
const recorded = process.env[RECORDED];
if (recorded) record(file, recorded);
else if (existsSync(file)) reuse(file);

if (threads.isMainThread) {
  // A thread that is given options of its own inherits none.
  threads.Worker = class Worker extends threads.Worker {
    constructor(entry: string | URL, { execArgv, ...options }: WorkerOptions = {}) {
      super(entry, { ...options, execArgv: execArgv && [...preloading(__filename), ...execArgv] });
    }
  };
}
