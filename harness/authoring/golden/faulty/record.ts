/** Chooses the faulty versions of the solution by which students' tests are marked. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pick, sortBy } from "es-toolkit";
import type { Assignment } from "../../../assignment/assignment.ts";
import { FAULTY_VERSIONS, type FaultyVersions, type Solution } from "../../../assignment/student-tests.ts";
import { loadSuite } from "../../../assignment/suite.ts";
import { InputError } from "../../../errors.ts";
import { runSuite } from "../../../grading/run/run-suite.ts";
import { catchesOf } from "../../../grading/student-tests/catches.ts";
import { withFirstRuns } from "../../../grading/student-tests/first-run.ts";
import { buildVersions, type FaultyVersion, type Versions, workOf } from "../../../grading/student-tests/versions.ts";
import { isSafeToChange } from "../../../grading/suspects/edits.ts";
import type { Workers } from "../../../grading/workers.ts";
import { usedFiles, type Work, wordsIn } from "../../../languages/work.ts";
import { asJson } from "../../../text/json.ts";
import { showProgress } from "../../../views/progress.ts";
import { givenTests, withInstructorTests } from "../../instructor-tests.ts";
import { buildSample, codeIn, readMistakes, referenceWork, sampleFolders, VERDICT } from "../../samples.ts";
import { settle } from "../../settle.ts";
import type { FileChanges } from "../record.ts";
import { inTurns, slipsIn } from "./slips.ts";
import { tellingSlips } from "./telling.ts";

const MOST_SLIPS = 50;

/** The goldens must be up to date. */
export async function recordFaultyVersions(assignment: Assignment, workers: Workers): Promise<FileChanges> {
  const path = join(assignment.folder, FAULTY_VERSIONS);
  if (!assignment.studentsWrite) return new Map(existsSync(path) ? [[path, undefined]] : []);
  showProgress("Making faulty versions of the solution");
  const stored = (work: Work): Promise<Solution> => toStore(work, workers);
  const reference = await referenceWork(assignment);
  const solution = await stored(reference);
  const own = withInstructorTests(reference, assignment);
  const known = wordsIn(own.tests?.files ?? []);
  const isSafe = isSafeToChange(solution.language, solution.files, await workers.isolation);
  const slips = isSafe ? await slipsIn(workOf(solution), workers, known) : [];
  const written = (await readMistakes(assignment, false)).flatMap(({ title, hint, samples }) =>
    samples.map((sample) => ({ ...sample, title, hint })),
  );
  const mistakes = await settle(
    written.map(async ({ title, hint, ...sample }) => {
      await buildSample(sample, workers);
      return { title, hint, solution: await stored(sample.work) };
    }),
  );
  const others = await Promise.all((await rightSamples(assignment, workers)).map(stored));
  const all: FaultyVersions = { version: 1, solution, others, slips, mistakes };

  const candidates = await buildVersions(all, workers.build);
  const free = await caughtBy(givenTests(reference, assignment), candidates);
  const open = candidates.faulty.filter((version) => !free.includes(version));
  const telling = await withFirstRuns(own, candidates.solution, (firsts, runs) =>
    tellingSlips(firsts, runs, candidates, open, workOf(solution)),
  );
  const chosen = inTurns(telling, (slip) => slip.in).slice(0, MOST_SLIPS);
  const unseen = mistakes.filter((mistake) => open.some(({ fault }) => fault === mistake));

  // They are tried once more, exactly as students' tests will meet them.
  const final = await buildVersions({ ...all, slips: chosen, mistakes: unseen }, workers.build);
  const caught = (await caughtBy(own, final)).map(({ fault }) => fault);
  const missed = unseen.find((mistake) => !caught.includes(mistake));
  if (missed)
    written[mistakes.indexOf(missed)]?.reject("none of your tests catches this sample. Add one, or remove it");
  if (caught.length === 0) throw new InputError(`${assignment.folder}: ${whyNone(isSafe, free.length > 0)}`);
  const kept = sortBy(
    chosen.filter((slip) => caught.includes(slip)),
    ["file", "start"],
  );
  return new Map([[path, asJson({ ...all, slips: kept, mistakes: unseen })]]);
}

/** Without the sources that it does not use. */
async function toStore(work: Work, workers: Workers): Promise<Solution> {
  const { uses } = (await workers.build(work)).build;
  const data: Solution["data"] = {};
  for (const { path, read } of work.data ?? []) data[path] = (await read())?.toString("base64") ?? "";
  return { ...pick(work, ["language", "entries"]), files: usedFiles(work, uses), data };
}

function whyNone(isSafe: boolean, areGivenAway: boolean): string {
  if (!isSafe) return "the solution can change files, so faulty versions of it are made only in a sandbox.";
  return areGivenAway
    ? "the tests that students are given catch every faulty version that yours do. Move some to hidden/, or out of the starter."
    : "no small change to the solution fails an assertion of yours, so students' tests could earn nothing. Check that your tests call it in their own process. For a very short solution, see docs/student-tests.md.";
}

const caughtBy = (work: Work, versions: Versions): Promise<FaultyVersion[]> =>
  withFirstRuns(work, versions.solution, async (firsts, runs) => (await catchesOf(firsts, runs, versions)).caught);

/** The samples whose code passes all the tests. */
async function rightSamples(assignment: Assignment, workers: Workers): Promise<Work[]> {
  const suite = await loadSuite(assignment, "all");
  const right: Work[] = [];
  for (const folder of sampleFolders(assignment)) {
    const { work } = await codeIn(folder, assignment);
    if (!work || !assignment.languages.includes(work.language)) continue;
    const { results } = await runSuite(await workers.build(work), suite);
    const wrong = results.flatMap(({ findings }) => findings).find((finding) => finding.kind === "wrong");
    if (!wrong) right.push(work);
    else if (!existsSync(join(folder, VERDICT))) {
      throw new InputError(`${folder}: this fails your test "${wrong.title}". Fix it, or give it a ${VERDICT}.`);
    }
  }
  return right;
}
