import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isEqual } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { pathsBelow } from "../../assignment/folders.ts";
import { PROJECT } from "../../assignment/libraries.ts";
import { suppliedDataPaths } from "../../assignment/load.ts";
import { bundlePlugin } from "../../assignment/plugin/bundle.ts";
import { FAULTY_VERSIONS } from "../../assignment/student-tests.ts";
import { InputError } from "../../errors.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import { driversOf, LANGUAGES } from "../../languages/languages.ts";
import { listOf } from "../../text/lists.ts";
import { maxScoreOf } from "../decisions/ruling.ts";

/** A digest of everything in an assignment that can change a mark. Titles, the handout and the samples cannot. */
export async function assignmentDigest(assignment: Assignment): Promise<string> {
  const { folder, starter, samples, reference, generator, seed, game, replay, handIn, ...settings } = assignment;
  // A language that gradehound has gained since the results were stored changes nobody else's mark.
  const isLate = (name: string): boolean => LANGUAGES.some((one) => one.name === name && one.isLateArrival);
  const relevant = (key: string, value: unknown): unknown => {
    if (key === "languages") return assignment.languages.filter((name) => !isLate(name));
    return key === "title" ? null : isLate(key) && isEqual(value, []) ? undefined : value;
  };
  const hash = createHash("sha256").update(JSON.stringify(settings, relevant));
  const cases = ["public", "hidden", ...(assignment.tests ? [PROJECT] : [])].flatMap((name) =>
    pathsBelow(join(folder, name)).map((path) => `${name}/${path}`),
  );
  const drivers = driversOf(assignment);
  const faulty = assignment.studentsWrite ? [FAULTY_VERSIONS] : [];
  for (const path of [...cases.filter((path) => !path.includes("/.")), ...drivers.sources, ...faulty]) {
    // Git may change a checkout's line ends. A file that is missing is for the grader to report.
    const text = await readFile(join(folder, path), "latin1").catch(() => "");
    hash.update(`\0${path}\0${text.replaceAll("\r\n", "\n")}`);
  }
  for (const path of [...(assignment.libraries ?? []), ...suppliedDataPaths(assignment)]) {
    hash.update(await readFile(resolve(folder, path)));
  }
  for (const plugin of [assignment.judge, ...drivers.plugins]) {
    if (plugin) hash.update(await bundlePlugin(assignment, plugin).catch(() => ""));
  }
  return hash.digest("hex");
}

/** Throws if this run would keep results that were marked by a different rubric. */
export function assertOneRubric(
  kept: readonly SubmissionReport[],
  before: Report,
  assignment: Assignment,
  digest: string,
  remedy: string,
): void {
  if (kept.length === 0) return;
  // A report without a digest can only be compared by its items.
  const points = assignment.rubric.map(({ id, points }) => `${id} ${points}`).join();
  const hasSameItems = ({ items, maxScore }: SubmissionReport): boolean =>
    maxScore === maxScoreOf(assignment) &&
    (items.length === 0 || items.map(({ id, maxScore }) => `${id} ${maxScore}`).join() === points);
  if (before.assignmentDigest ? before.assignmentDigest === digest : kept.every(hasSameItems)) return;
  const ids = kept.map(({ id }) => id);
  throw new InputError(
    `The rubric, the cases or the goldens have changed since the last report, and this run would keep the earlier ` +
      `marks of ${listOf(ids, 10)}. ${remedy}`,
  );
}
