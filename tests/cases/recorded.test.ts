/** What `golden --check` and `verify` ask of the built-in assignments, with one run of each mistake for both. */

import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { readText } from "../../harness/assignment/case-file.ts";
import { builtInNames } from "../../harness/assignment/load.ts";
import { publicRubric } from "../../harness/assignment/public-rubric.ts";
import { loadSuite } from "../../harness/assignment/suite.ts";
import { recordGoldens } from "../../harness/authoring/golden/record.ts";
import { readMistakes } from "../../harness/authoring/samples.ts";
import { settle } from "../../harness/authoring/settle.ts";
import { areRecordedFor, fingerprintsOf, readKnownMistakes } from "../../harness/grading/diagnose/fingerprints.ts";
import { mark } from "../../harness/grading/mark-work.ts";
import { runSuite } from "../../harness/grading/run/run-suite.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { lostItems } from "../grading/grading.ts";

describe.each(builtInNames())("%s", (name) => {
  const assignment = loadAssignment(name);
  const advice = `Run "gradehound golden ${name}".`;

  it("has goldens that are up to date", async () => {
    const files = await withWorkers(assignment, "if-available", (workers) => recordGoldens(assignment, workers));
    const stale = [...files].filter(([path, text]) => text !== (existsSync(path) ? readText(path) : undefined));

    expect(files.size).toBeGreaterThan(10);
    expect(
      stale.map(([path]) => path),
      advice,
    ).toEqual([]);
  });

  it("has fingerprints that are up to date, and each known mistake loses marks and gets its name alone", async () => {
    const open = { ...assignment, rubric: publicRubric(assignment) };
    const [suite, mistakes] = [await loadSuite(open, "public"), await readMistakes(assignment, true)];
    const stored = readKnownMistakes(assignment);

    await withWorkers(open, "if-available", ({ inTurn, build }) => {
      const fingerprint = async (id, { label, work }) => {
        const builtWork = await build(work);
        const known = stored.find((mistake) => mistake.id === id);
        const ran = await runSuite(builtWork, suite, (results) => areRecordedFor(known, results));
        const { marking, suiteResult } = await mark(work, builtWork, suite, ran, () => stored);
        const subject = `${id}, ${label}`;
        expect.soft(builtWork.build.unbuilt, subject).toEqual({});
        expect.soft(lostItems(marking), subject).not.toEqual([]);
        expect.soft([...new Set(marking.diagnoses.map((one) => one.id))], subject).toEqual([id]);
        return fingerprintsOf(suiteResult.results);
      };
      const check = async ({ id, title, hint, samples, also }, index) => {
        const found = await settle([...samples, ...also].map((sample) => inTurn(fingerprint, id, sample)));
        const fresh = { id, title, hint, fingerprints: found.slice(0, samples.length).flat() };
        // Not by toEqual, which would print thousands of numbers.
        expect.soft(isDeepStrictEqual(fresh, stored[index]), `${id} is out of date. ${advice}`).toBe(true);
      };
      return settle(mistakes.map(check));
    });

    expect(mistakes.length).toBeGreaterThan(10);
    expect(stored).toHaveLength(mistakes.length);
  });
});
