import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { folderWith, gradehound, REFUSED } from "../gradehound.ts";
import { doubler, javaMain } from "../grading/grading.ts";
import { zip } from "../intake/fixtures.ts";
import { copySample, filesIn, kitOf, shell } from "./kits.ts";

/** By the JDK's own tool. */
async function unpacked(archive) {
  const folder = folderWith();
  expect(await shell(`jar xf "${archive}"`, folder)).toMatchObject({ exitCode: 0 });
  return filesIn(folder);
}

const namesIn = async (archive) => Object.keys(await unpacked(archive)).sort();

it("makes P11.jar with just the two sources, wherever they lie", async () => {
  const kit = await kitOf("squirrel");
  copySample("squirrel", "java-switch-chains", join(kit, "src"));
  writeFileSync(join(kit, "Scratch.java"), "class Scratch {}");

  const { exitCode, stdout } = await gradehound(["pack", "squirrel"], { cwd: kit });

  expect([exitCode, await namesIn(join(kit, "P11.jar"))]).toEqual([0, ["Squirrel.java", "Terrier.java"]]);
  expect(stdout).toContain("Scratch.java was left out");
  expect(await gradehound(["check", "squirrel", join(kit, "P11.jar")])).toMatchObject({ exitCode: 0 });
});

it("makes the proj4 files with a fresh output, the README as it was saved, and what is added", async () => {
  const readme = Buffer.from("%PDF-1.4\n\0\xff", "latin1");
  const work = folderWith({ "docs/README.pdf": readme, "art/chest.png": "picture" });
  copySample("treasure", "java-one-file-printf", work);
  rmSync(join(work, "README"));
  writeFileSync(join(work, "p4-output.txt"), "stale");

  expect(await gradehound(["pack", "treasure", "--add", "art"], { cwd: work })).toMatchObject({ exitCode: 0 });

  const files = await unpacked(join(work, "proj4.zip"));
  expect(Object.keys(files).sort()).toEqual(["README.pdf", "art/chest.png", "p4-output.txt", "proj4/Proj4.java"]);
  expect(files["README.pdf"]).toEqual(readme);
  expect(String(files["p4-output.txt"])).toMatch(/= TREE =.*g 100 200 25.0.*Player value now -185.0/s);
  expect(readFileSync(join(work, "p4-output.txt"))).toEqual(files["p4-output.txt"]);
});

it("warns that work with only the kit's README would be held, whatever an earlier archive had", async () => {
  const kit = await kitOf("treasure", "typescript");
  copySample("treasure", "ts-game-class-one-write", kit);
  expect(await gradehound(["pack", "treasure", kit])).toMatchObject({ exitCode: 0 });
  rmSync(join(kit, "README.txt"));

  const { exitCode, stdout } = await gradehound(["pack", "treasure", kit]);

  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/WARNING .* held.* No README/);
  expect(await namesIn(join(kit, "proj4.zip"))).toEqual(["Game.ts", "KDTree.ts", "p4-output.txt", "proj4.ts"]);
});

it("keeps the earlier output, and warns, when the program crashes", async () => {
  const work = folderWith({ "proj4.js": "\nnull.x;", README: "Mine.", "p4-output.txt": "earlier" });
  const { exitCode, stdout } = await gradehound(["pack", "treasure", work]);
  expect([exitCode, readFileSync(join(work, "p4-output.txt"), "utf8")]).toEqual([1, "earlier"]);
  expect(stdout).toContain("WARNING  proj4.js:2:");
});

it("packs the helpers of work that does not compile, and warns", async () => {
  const work = folderWith({ "src/KDTree.js": 'import "./lib/node.js";\nclass {', "src/lib/node.js": "// A node." });
  const { exitCode, stdout } = await gradehound(["pack", "kdtree", work]);
  expect([exitCode, await namesIn(join(work, "kdtree.zip"))]).toEqual([1, ["KDTree.js", "lib/node.js"]]);
  expect(stdout).toContain("does not compile");
});

it("packs the files that a program reads as it runs, and warns of what the grader lacks", async () => {
  const assignment = await doubler();
  const main = 'console.log(require("../by.json").factor * require("fs").readFileSync(0, "utf8"));';
  const work = folderWith({ "src/Main.js": main, "by.json": '{ "factor": 2 }' });

  expect(await gradehound(["pack", assignment, work])).toMatchObject({ exitCode: 0 });
  expect(await namesIn(join(work, "doubler.zip"))).toEqual(["by.json", "src/Main.js"]);
  expect(await gradehound(["check", assignment, join(work, "doubler.zip")])).toMatchObject({ exitCode: 0 });
  expect(await gradehound(["pack", assignment, folderWith({ "Main.js": 'require("chalk");' })])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/WARNING .* held.* chalk/),
  });
});

it("packs the jar that the work needs, so that it is held and does not get 0", async () => {
  const work = folderWith({
    ...javaMain("StdOut.println(2 * n);"),
    "lib/stdlib.jar": await zip({ "StdOut.class": "" }),
  });
  const { stdout } = await gradehound(["pack", await doubler(), work]);

  expect(await namesIn(join(work, "doubler.zip"))).toEqual(["Main.java", "lib/stdlib.jar"]);
  expect(stdout).toMatch(/WARNING .* held.* lib\/stdlib.jar/);
});

it("warns when it had to choose between two versions, or finds a starter or a part missing", async () => {
  const starter = readFileSync(installed("cases", "squirrel", "starter", "javascript", "Squirrel.js"));
  const two = folderWith({ "KDTree.js": "// one", "old/KDTree.js": "// two" });
  expect(await gradehound(["pack", "kdtree", two])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("differing versions"),
  });
  const { stdout } = await gradehound(["pack", "squirrel", folderWith({ "Squirrel.js": starter })]);
  expect(stdout).toMatch(/WARNING .*still the starter's.*\nWARNING .*Terrier/);
});

it("writes nothing where there is no work, or over a file that is no archive", async () => {
  const empty = folderWith({ "P11.jar": "earlier" });
  expect(await gradehound(["pack", "squirrel", empty])).toMatchObject(REFUSED);
  expect(readFileSync(join(empty, "P11.jar"), "utf8")).toBe("earlier");
  const work = folderWith({ "KDTree.js": "// mine" });
  for (const flags of [
    ["--out", "KDTree.js"],
    ["--out", "no/such.zip"],
    ["--add", "nothing"],
    ["--add", ".."],
  ]) {
    expect(await gradehound(["pack", "kdtree", ...flags], { cwd: work })).toMatchObject(REFUSED);
  }
  expect([readFileSync(join(work, "KDTree.js"), "utf8"), existsSync(join(work, "kdtree.zip"))]).toEqual([
    "// mine",
    false,
  ]);
});
