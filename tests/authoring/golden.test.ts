import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { readSources } from "../../harness/assignment/folders.ts";
import { builtInNames } from "../../harness/assignment/load.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach, lab } from "../grading/grading.ts";
import { changeSettings, copyOf, graded, rewrite, started, succeed } from "./folders.ts";

describe.each(builtInNames())("%s", (name) => {
  it("has a judge, game and replay that import neither the generator nor anything outside the folder", async () => {
    const { folder, judge, game, replay, generator, drivers } = loadAssignment(name);
    const { metafile } = await build({
      absWorkingDir: folder,
      entryPoints: [judge, game, replay, drivers?.script].filter(Boolean),
      bundle: true,
      platform: "node",
      external: ["preact", "gradehound"],
      outdir: "unwritten",
      write: false,
      metafile: true,
    });
    const inputs = Object.keys(metafile.inputs).map((path) => resolve(folder, path));

    expect(inputs).toContain(resolve(folder, judge));
    expect(inputs).not.toContain(resolve(folder, generator));
    expect(inputs.filter((path) => !path.startsWith(folder + sep))).toEqual([]);
  });
});

const REFERENCE = "reference/typescript/Main.ts";
const replacing = (path, find, replace) => (folder) => rewrite(folder, path, (text) => text.replace(find, replace));
const removing =
  (...paths) =>
  (folder) => {
    for (const path of paths) rmSync(join(folder, path), { recursive: true });
  };

let mine = "";
beforeAll(async () => {
  mine = await started();
});

function changed(change) {
  const folder = copyOf(mine);
  change(folder);
  return folder;
}

describe("golden --check", () => {
  it.each([
    ["the reference", replacing(REFERENCE, "count:", "Count:"), "public/plain-one.golden"],
    ["an input", replacing("hidden/plain.in", "41", "42"), "hidden/plain.golden"],
    ["a golden", replacing("public/empty.golden", "none", "0"), "public/empty.golden"],
    ["a hint", replacing("mistakes.yaml", "hint: ", "hint: So. "), "fingerprints.json"],
  ])("fails after a change to %s and writes nothing, until golden is run", async (_, change, stale) => {
    const folder = changed(change);
    const before = readSources(folder);

    expect(await gradehound(["golden", folder, "--check"])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(`out of date: ${stale}`),
    });
    expect(readSources(folder)).toEqual(before);
    await succeed(["golden", folder]);
    await succeed(["golden", folder, "--check"]);
  });

  it("passes when every file is saved with CRLF and a byte order mark", async () => {
    const folder = copyOf(mine);
    for (const { path } of readSources(folder))
      rewrite(folder, path, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`);
    writeFileSync(join(folder, "starter/java/.DS_Store"), "\0\0\0\u0001Bud1");

    expect(await succeed(["golden", folder, "--check"])).toBe("mine: the goldens are up to date.\n");
  });
});

describe("grading", () => {
  const newGroup = (folder) =>
    changeSettings(folder, ({ rubric }) => rubric[0].groups.push({ id: "odd", title: "Odd" }));

  it.each([
    ["a golden is missing", removing("public/empty.golden")],
    ["an input is missing", removing("hidden/plain.in")],
    ["the hidden folder is missing", removing("hidden")],
    ["an input has changed", replacing("public/plain-one.in", "7", "8")],
    ["recorded.json is damaged", replacing("public/recorded.json", /"main": \d+/, '"main": null')],
    ["the rubric has a group with no case", newGroup],
  ])("gives an error and no score when %s", async (_, change) => {
    const folder = changed(change);

    expect(await graded(folder, join(folder, "reference"))).toMatchObject({
      exitCode: 3,
      typescript: { status: "error", score: null, reasons: [expect.stringContaining("gradehound golden")] },
    });
  });
});

it("records a reference that uses a supplied class in a package, and is right only when a person types", async () => {
  const main = `import course.io.Out; public class Main { public static void main(String[] a) {
    Out.say(new java.util.Scanner(System.in).nextInt() * new java.util.Scanner(System.in).nextInt()); } }`;
  const assignment = await lab("", {
    "reference/java/Main.java": main,
    "supplied/java/course/io/Out.java":
      "package course.io;\npublic class Out { public static void say(Object o) { System.out.println(o); } }",
    "public/all.in": "3\n4\n",
  });

  expect(readFileSync(join(assignment, "public", "all.golden"), "utf8")).toBe("12\n");
  expect((await gradeEach(assignment, { right: { "Main.java": main } })).right.score).toBe(100);
});

describe("golden refuses, with the place and the cause,", () => {
  it.each([
    [
      "a group that has no cases",
      (folder) => ["public", "hidden"].map((half) => removing(`${half}/large-sum.in`)(folder)),
      /assignment\.json:\d+: .*no case counts in "large"/,
    ],
    [
      "a case named after no group",
      (folder) => writeFileSync(join(folder, "public/plian.in"), "1"),
      /plian\.in:1: .*plain, negative/,
    ],
    ["a reference that is not there", removing("reference"), /assignment\.json:\d+: reference: /],
    ["a reference that does not compile", replacing(REFERENCE, "let sum", "let let sum"), /Main\.ts:4: /],
    ["a reference that crashes", replacing(REFERENCE, "?? []", ""), /reference failed on "empty".*Main\.ts/s],
    ["a reference that varies", replacing(REFERENCE, "let sum = 0", "let sum = Math.random()"), /fails its own golden/],
    [
      "an edit that finds nothing",
      replacing("mistakes.yaml", "sum += number", "total"),
      /mistakes\.yaml:16: .*0 times/,
    ],
    ["a mistake that does not compile", replacing("mistakes.yaml", "| 0", "|"), /mistakes\.yaml:15: .*cannot be built/],
    [
      "a mistake that no case catches",
      removing("public/negative-all.in"),
      /mistakes\.yaml:8: .*no public case catches/,
    ],
    [
      "a mistake without a hint",
      replacing("mistakes.yaml", /.*hint: What is the largest.*\n/, ""),
      /mistakes\.yaml:11: .*"hint" is missing/,
    ],
    ["a line indented with a tab", replacing("mistakes.yaml", "  title", "\ttitle"), /mistakes\.yaml:5: .*not tabs/],
    [
      "a title that starts with a star",
      replacing("mistakes.yaml", /title: .*/, "title: *Zero*"),
      /mistakes\.yaml:5: put quotes/,
    ],
  ])("%s", async (_, change, message) => {
    const { exitCode, stderr } = await gradehound(["golden", changed(change)]);

    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
    expect(exitCode).toBe(2);
  });
});

it("forgets the mistakes when mistakes.yaml is left with only comments", async () => {
  const folder = changed(replacing("mistakes.yaml", /^- id.*/ms, ""));

  expect(await succeed(["golden", folder])).toContain("fingerprints.json");
  expect(await succeed(["doctor", folder])).toContain("known mistakes: 0");
});

it("fails verify for a sample that does not get its verdict", async () => {
  const samples = folderWith({ "idle/Main.js": "console.log(1);", "idle/verdict.json": '{ "loses": [] }' });
  const folder = changed(removing("mistakes.yaml", "fingerprints.json", "starter"));
  changeSettings(folder, (settings) => Object.assign(settings, { samples }));

  expect(await gradehound(["verify", folder])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/FAIL +0 {2}idle\n +items lost: expected none, got empty,summary/),
  });
});

it("ends with the first bad sample's line while other Java samples are still being compiled", async () => {
  const folder = await started("--reference", "java");
  const mistake = (i) =>
    `- { id: m${i}, title: T, hint: H, samples: [{ edits: [{ file: Main.java, find: long sum, replace: short${i} sum }] }] }\n`;
  writeFileSync(join(folder, "mistakes.yaml"), [1, 2, 3, 4, 5, 6].map(mistake).join(""));

  expect(await gradehound(["golden", folder])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/mistakes\.yaml:1: .*"m1" cannot be built/),
  });
});
