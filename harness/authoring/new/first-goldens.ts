import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { ReferenceFailure } from "../../assignment/faults.ts";
import { loadAssignment } from "../../languages/languages.ts";
import { refreshGoldens } from "../golden/golden.ts";
import { asJson } from "./drafts.ts";

const SECONDS = [5, 30, 150, 600];
const MEGABYTES = [256, 1024];
/** A student gets at least this many times what the solution needs. */
const MARGIN = 5;

/** Records the goldens of a solution that was brought along, and sets the limits to suit it. */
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
