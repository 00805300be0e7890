import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "../assignment/assignment.ts";
import { readSubmission } from "../intake/single.ts";
import type { Submission } from "../intake/submission.ts";

const PAUSE_MS = 150;
const SETTLE_MS = 30;
/** However large the folder, polling it takes at most this share of the time. */
const BUSY_SHARE = 0.05;

/**
 * Yields the work now, and again after each change. It polls, because file system events are lost on shared folders and
 * under WSL, and also fire for files that are not part of the work. `written` lists the files that a check itself
 * writes, whose changes are ignored.
 */
export async function* statesOf(
  path: string,
  assignment: Assignment,
  written: readonly string[],
): AsyncGenerator<Submission> {
  let given: string | undefined;
  let seen: string | undefined;
  while (true) {
    const started = performance.now();
    const submission = readSubmission(path, assignment);
    const found = await submission.open();
    const data = found.work?.data?.filter((file) => !written.some((one) => resolve(one) === resolve(path, file.path)));
    const state = JSON.stringify({ ...found, work: { ...found.work, data } });
    const pause = Math.max(PAUSE_MS, (performance.now() - started) / BUSY_SHARE);
    if (state === given) await sleep(pause);
    // An editor may be halfway through saving, so a state has to be seen twice.
    else if (given && state !== seen) await sleep(SETTLE_MS);
    else {
      given = state;
      yield { ...submission, open: async () => found };
    }
    seen = state;
  }
}
