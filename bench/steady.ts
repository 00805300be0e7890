import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import type { Assignment } from "../harness/assignment/assignment.ts";
import type { Report } from "../harness/grading/report/report.ts";
import { timeGradehound } from "./measure.ts";

const BUSY_PROCESSES = 8;
/** They end by themselves, should this script be killed. */
const BUSY_WORK = "for (const end = Date.now() + 600_000; Date.now() < end; );";

/** Grades the sample class again and again, every other time beside busy processes. Counts the different results. */
export async function countResults(assignment: Assignment, runs: number, scratch: string): Promise<number> {
  const samples = resolve(assignment.folder, assignment.samples ?? "");
  const results = new Set<string>();
  for (let run = 0; run < runs; run++) {
    const out = join(scratch, String(run));
    const busy = Array.from({ length: run % 2 ? BUSY_PROCESSES : 0 }, () =>
      execa(process.execPath, ["-e", BUSY_WORK], { reject: false }),
    );
    try {
      await timeGradehound(["grade", assignment.folder, samples, "--out", out]);
    } finally {
      for (const child of busy) child.kill();
      await Promise.all(busy);
    }
    const { submissions }: Report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
    results.add(
      JSON.stringify(
        submissions.map(({ id, status, items, diagnoses }) => [id, status, items, diagnoses.map((one) => one.id)]),
      ),
    );
  }
  return results.size;
}
