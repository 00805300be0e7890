import { chownSync, readFileSync } from "node:fs";
import { temporaryFolder } from "../cleanup.ts";
import { asNobody, isRoot, limited, NOBODY, PROCESSES, SYSTEM_PATH } from "./limits.ts";
import { launch } from "./process.ts";
import type { Runtime, Sandbox } from "./sandbox.ts";

/** No wall: the code can read what its user can. The limits still apply, and root is given up. */
export function unconfined(): Sandbox {
  return {
    name: "none",
    async start(runtime) {
      const work = temporaryFolder();
      if (isRoot()) chownSync(work.path, NOBODY, NOBODY);
      const command = [...(process.platform === "linux" ? linuxLimits(runtime) : []), ...runtime.command];
      return launch({ command, cwd: work.path, env: { PATH: SYSTEM_PATH, TMPDIR: work.path }, tidy: work.remove });
    },
    close() {},
  };
}

function linuxLimits(runtime: Runtime): string[] {
  // Here the limit counts all of the user's threads, so it is set above those that the machine has now.
  const threads = Number(/\/(\d+)/.exec(readFileSync("/proc/loadavg", "utf8"))?.[1]);
  return [...asNobody(), "setpriv", "--pdeathsig=KILL", ...limited(runtime, threads + 8 * PROCESSES)];
}
