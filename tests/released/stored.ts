import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installed } from "../../harness/installation.ts";
import { copyOf } from "../authoring/folders.ts";
import { gradehound } from "../gradehound.ts";

/** A copy of one release's folder, and ways to use it. */
export function storedIn(folder) {
  const cwd = copyOf(installed("tests", "released", folder));
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const submissions = () => JSON.parse(read("results/report.json")).submissions;
  const marks = () => Object.fromEntries(submissions().map((one) => [one.id, one.score ?? one.status]));
  return { cwd, read, submissions, marks, run: (...args) => gradehound(args, { cwd }) };
}
