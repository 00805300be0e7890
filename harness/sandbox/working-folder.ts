import { chmodSync, chownSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { atLatestOnExit, temporaryFolder } from "../cleanup.ts";
import { isRoot, limited, NOBODY, SYSTEM_PATH } from "./limits.ts";
import { launch } from "./process.ts";
import type { Runtime, Started } from "./sandbox.ts";

/** The kernel counts all of a user's threads together. Its limit is set far off, or a neighbour could use it up. */
const SPARE_THREADS = 2048;

/** Starts a runtime, behind `wrapper` and under the limits, in a new folder on the machine's own disk. */
export function launchInFolder(runtime: Runtime, wrapper: readonly string[]): Started {
  // The outer folder stays ours, so the submission cannot swap the inner one for a link.
  const outer = temporaryFolder(isRoot() && !isOpenToAll(realpathSync(tmpdir())) ? "/tmp" : tmpdir());
  const folder = join(outer.path, "work");
  mkdirSync(folder, 0o700);
  if (isRoot()) {
    chmodSync(outer.path, 0o711);
    chownSync(folder, NOBODY, NOBODY);
  }
  const tidy = atLatestOnExit(() => {
    remove(folder);
    outer.remove();
  });
  const limits = process.platform === "linux" ? limited(runtime, threadsOnMachine() + SPARE_THREADS) : [];
  const command = [...limits, ...wrapper, ...runtime.command];
  return { ...launch({ command, cwd: folder, env: { PATH: SYSTEM_PATH, TMPDIR: folder }, tidy }), folder };
}

/** Root may have a temporary folder of its own, where a submission could not name its files in full. */
const isOpenToAll = (path: string): boolean =>
  (statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isOpenToAll(dirname(path)));

const threadsOnMachine = (): number => Number(/\/(\d+)/.exec(readFileSync("/proc/loadavg", "utf8"))?.[1]);

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // A submission can lock its folders, or nest them deeper than Node can follow.
    execaSync("chmod", ["-R", "u+rwx", folder], { reject: false });
    execaSync("rm", ["-rf", folder], { reject: false });
  }
}
