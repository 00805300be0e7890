/** Marking students' own tests, against running the framework once for each faulty version. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { range } from "es-toolkit";
import { readSources } from "../harness/assignment/folders.ts";
import { readFaultyVersions } from "../harness/assignment/student-tests.ts";
import type { Report } from "../harness/grading/report/report.ts";
import { loadAssignment } from "../harness/languages/languages.ts";
import { onAllCores, timeGradehound } from "./measure.ts";
import { type BenchSuite, FRAMEWORKS, newLab } from "./unit-tests.ts";

const SIZE = 20;

/** Milliseconds for each submission. Each hands in the instructor's tests, so that every version is caught and checked. */
export async function timeStudentTests(
  suite: BenchSuite,
  scratch: string,
): Promise<{ versions: number; ours: number; theirs: number }> {
  const { lab, solution, tests } = await newLab(suite, scratch, "--students-write", "tests");
  const [everyone, out] = [join(scratch, "class"), join(scratch, "report")];
  for (const student of range(SIZE)) {
    mkdirSync(join(everyone, `s${student}`), { recursive: true });
    for (const { path, text } of readSources(tests))
      writeFileSync(join(everyone, `s${student}`, path), text + "\n".repeat(student));
  }
  const { time } = await timeGradehound(["grade", lab, everyone, "--out", out]);
  const { submissions }: Report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  if (submissions.some(({ score }) => score !== 100)) throw new Error("The instructor's own tests lost marks");

  const versions = readFaultyVersions(loadAssignment(lab)).slips.length;
  const theirs = await onAllCores(range(availableParallelism()), async (student) => {
    const folder = join(scratch, `script-${student}`);
    cpSync(solution, folder, { recursive: true });
    const run = await FRAMEWORKS[suite.language](folder, tests);
    // The solution stands for each version, which spares the script the building of them.
    for (let version = 0; version <= versions; version++) await run();
  });
  return { versions, ours: time / SIZE, theirs };
}
