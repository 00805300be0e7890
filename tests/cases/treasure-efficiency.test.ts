import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readMistakes, referenceWork, workIn } from "../../harness/authoring/samples.ts";
import { SHARED, withSessions } from "../../harness/grading/sessions/ways.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { installed } from "../../harness/installation.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";

const assignment = loadAssignment("treasure");
const textOf = (name) => readFileSync(join(assignment.folder, "public", name), "utf8");
const runs = ["large", "large-mirrored"].map((name) => ({
  args: ["treasure.txt", "positions.txt"],
  files: { "treasure.txt": textOf(`${name}.treasure`), "positions.txt": textOf(`${name}.positions`) },
}));

it("has budgets over four times what a right sample takes, and under a third of a search that skips too little", async () => {
  const samples = installed("submissions", "treasure");
  const names = readdirSync(samples).filter((name) => !name.startsWith("wrong"));
  const right = await Promise.all(names.map((name) => workIn(join(samples, name), assignment)));
  const mistake = (await readMistakes(assignment, true)).find(({ id }) => id === "search-visits-too-much");
  const slow = [...mistake.samples, ...mistake.also].map((sample) => sample.work);
  const reference = await referenceWork(assignment);

  const [budgets, rightSteps, slowSteps] = await withWorkers(assignment, "if-available", async (workers) => {
    const count = async (work, most) =>
      withSessions(await workers.build(work), SHARED, async (sessions) => {
        const steps = [];
        for (const run of runs) {
          const session = sessions.session("game", { steps: most, chargesScans: true });
          await session.run(run);
          steps.push(session.steps);
        }
        return steps;
      });
    const allowed = (await count(reference, 1e9)).map((steps) => steps * assignment.limits.efficientSteps);
    // Slow work is stopped once it has shown that it is slow enough.
    const countEach = (works) =>
      Promise.all(works.map((work) => workers.inTurn(count, work, 4 * Math.max(...allowed))));
    return Promise.all([allowed, countEach(right), countEach(slow)]);
  });
  const share = (steps) => Math.max(...steps.map((one, index) => one / budgets[index]));
  console.info(`budgets ${budgets}, right ${rightSteps.join(" ")}, slow ${slowSteps.join(" ")}`);

  expect(Math.max(...rightSteps.map(share))).toBeLessThan(1 / 4);
  expect(Math.min(...slowSteps.map(share))).toBeGreaterThan(3);
});
