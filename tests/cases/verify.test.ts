import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { builtInNames } from "../../harness/assignment/load.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { changeSettings, copyOf } from "../authoring/folders.ts";
import { gradehound } from "../gradehound.ts";

/** recorded.test.ts holds the known mistakes to their verdicts, in the run that checks their fingerprints. */
function withoutMistakes({ folder, reference, samples }) {
  const copy = copyOf(folder);
  rmSync(join(copy, "mistakes.yaml"));
  changeSettings(copy, (settings) =>
    Object.assign(settings, { reference: resolve(folder, reference), samples: resolve(folder, samples) }),
  );
  return copy;
}

it.each(builtInNames())("gives every reference, starter and sample of %s its stated verdict", async (name) => {
  const { exitCode, stdout, stderr } = await gradehound(["verify", withoutMistakes(loadAssignment(name))]);

  expect(stdout.split("\n").filter((line) => !line.startsWith("ok"))).toEqual([
    expect.stringMatching(/: \d{2,} passed, 0 failed$/),
    "",
  ]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
});
