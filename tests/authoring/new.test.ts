import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Ajv } from "ajv";
import { beforeAll, describe, expect, it } from "vitest";
import { readSources } from "../../harness/assignment/folders.ts";
import { builtInNames } from "../../harness/assignment/load.ts";
import { installed } from "../../harness/installation.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { changeSettings, copyOf, graded, keepMistakes, read, started, succeed } from "./folders.ts";

describe("a new console assignment", () => {
  it.each(["java", "typescript"])("passes verify with a reference in %s", async (language) => {
    const folder = await started("--reference", language);

    expect(readdirSync(join(folder, "reference"))).toEqual([language]);
    expect(await succeed(["verify", folder])).toMatch(/80 {2}mistake sum-overflows.*\nmine: 8 passed/);
  });

  it("passes verify with a reference in python", async () => {
    expect(await succeed(["verify", await started("--reference", "python")])).toMatch(/mine: 7 passed/);
  });

  it("has its kit say so while its README is still the template's", async () => {
    const folder = await started("--reference", "python");
    const kit = () => succeed(["kit", folder, folderWith()]);

    expect(await kit()).toContain("still has the template's task");
    writeFileSync(join(folder, "README.md"), "# Rainfall");
    expect(await kit()).not.toContain("template");
  });

  it("names schemas that are still there, and still fit, when the folder has moved", async () => {
    const moved = copyOf(await started());
    const settings = JSON.parse(read(moved, "assignment.json"));

    expect(new Ajv().validate(JSON.parse(read(moved, settings.$schema)), settings)).toBe(true);
    expect(read(moved, /\$schema=(.*)/.exec(read(moved, "mistakes.yaml"))[1])).toContain("known mistakes");
  });

  it("may go into a fresh repository, under any name", async () => {
    const cwd = folderWith({ "Übung 3/.git/HEAD": "ref" });

    expect(await succeed(["new", "Übung 3"], { cwd })).toContain('gradehound golden "./Übung 3"');
    expect(loadAssignment(join(cwd, "Übung 3")).name).toBe("ubung-3");
  });

  it.each([
    ["a folder that holds a file", "used", /already holds README.md/],
    ["a file", "used/README.md", /this is a file/],
  ])("is refused in place of %s, which stays as it was", async (_, path, message) => {
    const cwd = folderWith({ "used/README.md": "Mine." });

    expect(await gradehound(["new", path], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readSources(cwd)).toEqual([{ path: "used/README.md", text: "Mine." }]);
  });

  it("says how to go on when its reference needs a JDK that is not there", async () => {
    const cwd = folderWith();
    const env = { PATH: cwd, JAVA_HOME: undefined };
    const { exitCode, stderr } = await gradehound(["new", "mine", "--reference", "java"], { cwd, env });

    expect(exitCode).toBe(3);
    expect(stderr).toMatch(/No JDK.*gradehound golden \.\/mine/s);
    await succeed(["golden", "./mine"], { cwd });
  });
});

const copies = {};
beforeAll(async () => {
  for (const name of builtInNames()) copies[name] = await started("--from", name);
});

describe.each(builtInNames())("a copy of %s", (name) => {
  it("has the same public cases, and hidden ones of its own", () => {
    const original = loadAssignment(name);
    const copy = loadAssignment(copies[name]);
    const cases = ({ folder }, visibility) => readSources(join(folder, visibility));

    expect(copy.seed).toMatch(/^[0-9a-f]{32}$/);
    expect(cases(copy, "public")).toEqual(cases(original, "public"));
    expect(cases(copy, "hidden")).not.toEqual(cases(original, "hidden"));
  });

  it("contains every file that its settings name", () => {
    const { folder, reference, samples } = loadAssignment(copies[name]);
    const verdict = join(folder, samples, readdirSync(join(folder, samples))[0], "verdict.json");

    expect([reference, samples]).toEqual(["reference", "samples"]);
    expect(readSources(join(folder, reference))).toEqual(readSources(installed("reference", name)));
    expect(existsSync(resolve(dirname(verdict), JSON.parse(read(verdict)).$schema))).toBe(true);
  });

  it("gives the marks and the feedback of the built-in one", async () => {
    const work = installed("cases", name, "starter", "typescript");
    const [own, builtIn] = await Promise.all([copies[name], name].map((one) => gradehound(["check", one, work])));

    expect(own).toEqual(builtIn);
    expect(own.exitCode).toBe(1);
  });
});

describe("a copy that an instructor changes", () => {
  /** Keeps few mistakes but those that Java samples make. */
  function squirrelCopy() {
    const folder = copyOf(copies.squirrel);
    const verdicts = readSources(join(folder, "samples")).filter(({ path }) => /java-.*\/verdict\.json$/.test(path));
    keepMistakes(folder, ["goes-round-again", ...verdicts.flatMap(({ text }) => JSON.parse(text).diagnoses ?? [])]);
    return folder;
  }

  it("shares its seed with no other", () => {
    expect(new Set(Object.values(copies).map((folder) => loadAssignment(folder).seed)).size).toBe(3);
  });

  it("passes verify with another seed, other boards, other points, a waived rule and Java alone", async () => {
    const folder = squirrelCopy();
    rmSync(join(folder, "public/escape.txt"));
    writeFileSync(join(folder, "public/Corridor.TXT"), "3 7\r\n-------\r\n-D--S-T\r\n-------\r\n");
    changeSettings(folder, (settings) => {
      settings.seed = "next year";
      settings.languages = ["java"];
      settings.rubric = settings.rubric.filter(({ id }) => id !== "terrier-one-pass");
      settings.rubric.find(({ id }) => id === "squirrel-one-pass").points = 0;
      settings.rubric.find(({ id }) => id === "header").points += 10;
    });

    expect(await succeed(["golden", folder])).toContain("Corridor.golden");
    expect(existsSync(join(folder, "public/escape.golden"))).toBe(false);
    const verified = await succeed(["verify", folder]);
    expect(verified).toContain("106  java-switch-chains");
    expect(verified).toContain("106  mistake goes-round-again, samples 1");
    expect(verified).not.toMatch(/ (js|ts)-|script starter/);
    expect(await graded(folder, join(folder, "reference"))).toMatchObject({
      java: { score: 106 },
      typescript: { status: "held", score: null },
    });
  });

  it("is not mistaken for the built-in one whose name it has", async () => {
    const cwd = folderWith({ "squirrel/assignment.json": "{}" });

    expect(await gradehound(["verify", "squirrel"], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Write ./squirrel for the folder"),
    });
  });
});
