import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadSuite } from "../../harness/assignment/suite.ts";
import { workIn } from "../../harness/authoring/samples.ts";
import { runSuite } from "../../harness/grading/run/run-suite.ts";
import { changesIn } from "../../harness/grading/suspects/changes/changes.ts";
import { buildSwitched } from "../../harness/grading/suspects/switched.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { installed } from "../../harness/installation.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { nodesOfAll } from "../../harness/languages/syntax-tree.ts";

it.each(["squirrel", "kdtree", "treasure"])(
  "right %s work in any style stays right with every change behind a switch",
  async (name) => {
    const assignment = loadAssignment(name);
    const whole = await loadSuite(assignment, "public");
    const suite = { ...whole, cases: whole.cases.filter(({ efficiency }) => !efficiency) };
    const folders = readdirSync(installed("submissions", name))
      .map((sample) => installed("submissions", name, sample))
      .filter((folder) => JSON.parse(readFileSync(join(folder, "verdict.json"), "utf8")).score === 100);
    expect(folders.length).toBeGreaterThan(4);

    await withWorkers(assignment, "if-available", (workers) =>
      Promise.all(
        folders.map((folder) =>
          workers.inTurn(async () => {
            const work = await workIn(folder, assignment);
            const changes = changesIn(nodesOfAll(await (await workers.build(work)).build.trees(), work), work.language);
            const switched = await buildSwitched(work, changes, workers.build);

            expect(switched?.changes.length, folder).toBeGreaterThan(Math.max(100, 0.95 * changes.length));
            const { results } = await runSuite(switched.builtWork, suite);
            const failed = results.filter(({ findings }) => findings.some(({ kind }) => kind === "wrong"));
            expect(
              failed.map(({ name }) => name),
              folder,
            ).toEqual([]);
          }),
        ),
      ),
    );
  },
);
