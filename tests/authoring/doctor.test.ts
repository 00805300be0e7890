import { rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { nodeVersion } from "../../harness/authoring/doctor.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { changeSettings, copyOf, rewrite, started, succeed } from "./folders.ts";

let mine = "";
beforeAll(async () => {
  mine = await started();
});

const withoutJava = () => ({ env: { PATH: folderWith(), JAVA_HOME: undefined } });

it("lists what a ready machine has", async () => {
  const subjects = [...(await succeed(["doctor"])).matchAll(/^ok +([^:]+):/gm)].map(([, subject]) => subject);

  expect(subjects.join()).toBe("Node,JDK,Python,sandbox,goldens of kdtree,goldens of squirrel,goldens of treasure");
});

it("says how to get a JDK that is missing, and goes on to the rest", async () => {
  const { exitCode, stdout } = await gradehound(["doctor", mine], withoutJava());

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^missing +JDK: .*apt install.*JAVA_HOME/m);
  expect(stdout).toMatch(/^ok +goldens of mine: cases: 6 public, 5 hidden; known mistakes: 2/m);
});

it("asks for no JDK if no assignment accepts Java", async () => {
  const folder = copyOf(mine);
  changeSettings(folder, (settings) => Object.assign(settings, { languages: ["typescript"] }));

  expect((await gradehound(["doctor", folder], withoutJava())).stdout).toMatch(/^ok +JDK: not needed/m);
});

it.each([
  ["a lost golden", (folder) => rmSync(join(folder, "public/empty.golden"))],
  ["a changed input", (folder) => rewrite(folder, "hidden/plain.in", () => "1 2")],
  ["lost fingerprints", (folder) => rmSync(join(folder, "fingerprints.json"))],
])("says to run golden after %s", async (_, damage) => {
  const folder = copyOf(mine);
  damage(folder);
  const { exitCode, stdout } = await gradehound(["doctor", folder]);

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^missing +goldens of mine: .*"gradehound golden"/m);
});

it("compares Node's version by number", () => {
  expect(["20.19.0", "20.100.1", "22.1.0"].map(nodeVersion)).toHaveLength(3);
  for (const old of ["20.9.0", "18.20.4"]) expect(() => nodeVersion(old)).toThrow(/Install Node 20.19/);
});
