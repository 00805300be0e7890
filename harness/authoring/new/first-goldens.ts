import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { ReferenceFailure } from "../../assignment/faults.ts";
import { loadAssignment } from "../../languages/languages.ts";
import { asJson } from "../../text/json.ts";
import { refreshGoldens } from "../golden/golden.ts";

const SECONDS = [5, 30, 150, 600];
const MEGABYTES = [256, 1024];
/** Students get at least this many times as long as the solution needs. */
const MARGIN = 5;

/** Records the goldens from the instructor's solution, raising the time and memory limits until it passes. */
export async function recordWithinLimits(folder: string): Promise<Assignment> {
  const path = join(folder, "assignment.json");
  const settings = JSON.parse(readFileSync(path, "utf8"));
  for (let [slower, larger] = [0, 0]; ; ) {
    const limits = { ...settings.limits, seconds: SECONDS[slower], memoryMegabytes: MEGABYTES[larger] };
    writeFileSync(path, asJson({ ...settings, limits }));
    const assignment = loadAssignment(folder);
    try {
      await refreshGoldens(
        { ...assignment, limits: { ...assignment.limits, seconds: limits.seconds / MARGIN } },
        false,
      );
      return assignment;
    } catch (error) {
      const kinds = error instanceof ReferenceFailure ? error.faults.map(({ kind }) => kind) : [];
      if (kinds.includes("timeout") && slower + 1 < SECONDS.length) slower++;
      else if (kinds.includes("memory") && larger + 1 < MEGABYTES.length) larger++;
      else throw error;
    }
  }
}
