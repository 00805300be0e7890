import { readFileSync } from "node:fs";
import { jobFolders } from "./job-folder.ts";
import { limited } from "./kernel-limits.ts";
import { SYSTEM_PATH } from "./limits.ts";
import { launch, type Streams } from "./process.ts";
import type { Runtime, Sandbox } from "./sandbox.ts";

/** The kernel counts all of a user's threads together, so the limit is high: other submissions count against it. */
const SPARE_THREADS = 2048;

/** The start of the command that runs a runtime. */
type Wrapper = (runtime: Runtime, streams?: Streams) => Promise<string[]> | string[];

/** Starts each runtime behind a wrapper and under the limits, in a new folder on the machine's own disk. */
export function sandboxInFolders(name: string, wrapperFor: Wrapper): Sandbox {
  const jobs = jobFolders(true);
  return {
    name,
    async start(runtime, job = {}) {
      const limits = process.platform === "linux" ? limited(runtime, threadsOnMachine() + SPARE_THREADS) : [];
      const { work: folder, streams, tidy } = await jobs.layOut(job);
      const command = [...limits, ...(await wrapperFor(runtime, streams)), ...runtime.command, ...(job.args ?? [])];
      const env = { ...job.env, PATH: SYSTEM_PATH, TMPDIR: folder, HOME: folder };
      return { ...launch({ command, cwd: folder, env, streams, tidy }), folder };
    },
    close: jobs.close,
  };
}

const threadsOnMachine = (): number => Number(/\/(\d+)/.exec(readFileSync("/proc/loadavg", "utf8"))?.[1]);
