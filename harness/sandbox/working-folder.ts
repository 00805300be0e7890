import { readFileSync } from "node:fs";
import { layOutJob } from "./job-folder.ts";
import { limited } from "./kernel-limits.ts";
import { SYSTEM_PATH } from "./limits.ts";
import { launch, type Streams } from "./process.ts";
import type { Job, Runtime, Started } from "./sandbox.ts";

/** The kernel counts all of a user's threads together, so the limit is high: other submissions count against it. */
const SPARE_THREADS = 2048;

/** Starts a runtime, behind a wrapper and under the limits, in a new folder on the machine's own disk. */
export async function launchInFolder(
  runtime: Runtime,
  job: Job,
  wrapperFor: (streams?: Streams) => readonly string[],
): Promise<Started> {
  const limits = process.platform === "linux" ? limited(runtime, threadsOnMachine() + SPARE_THREADS) : [];
  const { work: folder, streams, tidy } = await layOutJob(job, true);
  const command = [...limits, ...wrapperFor(streams), ...runtime.command, ...(job.args ?? [])];
  return {
    ...launch({
      command,
      cwd: folder,
      env: { ...job.env, PATH: SYSTEM_PATH, TMPDIR: folder, HOME: folder },
      streams,
      tidy,
    }),
    folder,
  };
}

const threadsOnMachine = (): number => Number(/\/(\d+)/.exec(readFileSync("/proc/loadavg", "utf8"))?.[1]);
