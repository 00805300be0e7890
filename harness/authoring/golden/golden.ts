import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { ReferenceFailure } from "../../assignment/faults.ts";
import { GENERATED, packGenerated } from "../../assignment/generated/cases.ts";
import type { Fault } from "../../assignment/plugin/types.ts";
import { loadSuite } from "../../assignment/suite.ts";
import {
  areRecordedFor,
  fingerprintsOf,
  fingerprintsPath,
  type KnownMistake,
  packMistakes,
  readKnownMistakes,
} from "../../grading/diagnose/fingerprints.ts";
import { runSuite } from "../../grading/run/run-suite.ts";
import { type Workers, withWorkers } from "../../grading/workers.ts";
import { frameworkFor } from "../../languages/languages.ts";
import { showProgress } from "../../views/progress.ts";
import { buildSample, readMistakes } from "../samples.ts";
import { settle } from "../settle.ts";
import { runnersAgree } from "./compare-runners.ts";
import { recordFaultyVersions } from "./faulty/record.ts";
import { generateCases } from "./generated/generate.ts";
import { type FileChanges, recordGoldens } from "./record.ts";

/** Resolves to the paths of the files that were out of date. Unless `checkOnly`, they are now written. */
export async function refreshGoldens(assignment: Assignment, checkOnly: boolean): Promise<string[]> {
  if (!assignment.tests) return refresh(assignment, checkOnly);
  const unrecorded = { ...assignment, publicData: undefined };
  const framework = frameworkFor(assignment);
  const runsPlain = framework !== undefined && (framework.isNeeded || !(await runnersAgree(unrecorded)));
  try {
    return await refresh({ ...unrecorded, runsPlain }, checkOnly);
  } catch (error) {
    if (runsPlain || !(error instanceof ReferenceFailure) || error.faults.some(isOverLimit)) throw error;
    return refresh({ ...unrecorded, runsPlain: true }, checkOnly);
  }
}

/** A plain run would be no quicker, and no smaller. */
const isOverLimit = ({ kind }: Fault): boolean => kind === "timeout" || kind === "memory";

function refresh(assignment: Assignment, checkOnly: boolean): Promise<string[]> {
  return withWorkers(assignment, "if-available", async (workers) => {
    const stale = changedAmong(await recordGoldens(assignment, workers));
    if (checkOnly && stale.size > 0) return [...stale.keys()];
    write(stale);

    const generated = changedAmong(
      new Map([
        ...(await generatedFile(assignment, workers, checkOnly)),
        ...(await recordFaultyVersions(assignment, workers)),
      ]),
    );
    if (!checkOnly) write(generated);
    for (const [path, text] of generated) stale.set(path, text);

    const stored = storedMistakes(assignment);
    const mistakes = await fingerprintMistakes(assignment, workers, stored);
    // Compared unpacked, since builds of zlib pack the same text differently.
    if (isDeepStrictEqual(mistakes, stored)) return [...stale.keys()];
    const path = fingerprintsPath(assignment);
    if (!checkOnly) write(new Map([[path, mistakes.length > 0 ? packMistakes(mistakes) : undefined]]));
    return [...stale.keys(), path];
  });
}

/** No mark depends on generated cases, so goldens that were recorded without any are not out of date. */
async function generatedFile(assignment: Assignment, workers: Workers, checkOnly: boolean): Promise<FileChanges> {
  const path = join(assignment.folder, GENERATED);
  if ((checkOnly || assignment.judge) && !existsSync(path)) return new Map();
  showProgress("Generating more cases");
  const cases = await generateCases(assignment, workers);
  return new Map([[path, cases.length > 0 ? packGenerated(cases) : undefined]]);
}

/** All that a new seed calls for: fingerprints come from the public cases, which do not depend on it. */
export const reseed = (assignment: Assignment): Promise<void> =>
  withWorkers(assignment, "if-available", async (workers) =>
    write(changedAmong(await recordGoldens(assignment, workers))),
  );

const changedAmong = (files: FileChanges): FileChanges =>
  new Map([...files].filter(([path, text]) => text !== (existsSync(path) ? readText(path) : undefined)));

function write(files: FileChanges): void {
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
}

/** Nothing if the file is damaged. */
function storedMistakes(assignment: Assignment): KnownMistake[] | undefined {
  try {
    return readKnownMistakes(assignment);
  } catch {
    return undefined;
  }
}

async function fingerprintMistakes(
  assignment: Assignment,
  workers: Workers,
  stored: readonly KnownMistake[] = [],
): Promise<KnownMistake[]> {
  const suite = await loadSuite(assignment, "public");
  const mistakes = await settle(
    (await readMistakes(assignment, false)).map(async ({ id, title, hint, samples }) => {
      const known = stored.find((mistake) => mistake.id === id);
      const fingerprints = samples.map((sample) =>
        workers.inTurn(async () => {
          const builtWork = await buildSample(sample, workers);
          const { results } = await runSuite(builtWork, suite, (first) => areRecordedFor(known, first));
          const found = fingerprintsOf(results);
          if (found.length === 0 && !assignment.studentsWrite)
            sample.reject(`no public case catches this sample of "${id}". Add one, or remove it`);
          return found;
        }),
      );
      return { id, title, hint, fingerprints: (await settle(fingerprints)).flat() };
    }),
  );
  // The others are faulty versions for students' tests to catch, and must stay out of a kit.
  return mistakes.filter(({ fingerprints }) => fingerprints.length > 0);
}
