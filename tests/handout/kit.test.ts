import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { installed } from "../../harness/installation.ts";
import { readSubmission } from "../../harness/intake/single.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { checkerOf, copySample, filesIn, kitOf, ownAssignment, SOLUTION, shell } from "./kits.ts";

const KITS = [
  { name: "squirrel", language: "java", right: "java-switch-chains" },
  { name: "squirrel", language: "typescript", right: "ts-shared-base-class" },
  { name: "squirrel", language: "javascript", right: "js-sloppy-prototypes" },
  { name: "kdtree", language: "java", right: "java-plain-recursion" },
  { name: "kdtree", language: "typescript", right: "ts-generators" },
  { name: "kdtree", language: "javascript", right: "js-sloppy-commonjs" },
  { name: "treasure", language: "java", right: "java-records-streams" },
  { name: "treasure", language: "typescript", right: "ts-game-class-one-write" },
  { name: "treasure", language: "javascript", right: "js-esm-promises" },
];

const linesOf = (files) =>
  Object.values(files).flatMap((bytes) =>
    String(bytes)
      .split("\n")
      .map((line) => line.trim()),
  );

/** The secret files that a kit holds whole, or with more of their long lines than chance would give. */
function leaksIn(kit, name) {
  const own = filesIn(installed("cases", name));
  const ownAt = (pattern) => Object.fromEntries(Object.entries(own).filter(([path]) => pattern.test(path)));
  const open = new Set(linesOf(ownAt(/^(starter|supplied|public)\//)));
  const given = new Set(linesOf(filesIn(kit)));
  const secrets = {
    ...filesIn(installed("reference", name)),
    ...filesIn(installed("submissions", name)),
    ...ownAt(/^(hidden\/|generate\.ts|mistakes\.yaml)/),
  };
  return Object.keys(secrets).filter((path) => {
    const lines = linesOf([secrets[path]]).filter((line) => line.length > 6 && !open.has(line));
    return lines.length > 3 && lines.filter((line) => given.has(line)).length > lines.length / 2;
  });
}

describe.each(KITS)("the $language kit for $name", ({ name, language, right }) => {
  it("holds no secret, fails the starter with a place to begin, and passes a right solution", async () => {
    const kit = await kitOf(name, language);
    const files = filesIn(kit);
    expect(leaksIn(kit, name)).toEqual([]);
    expect(
      Object.keys(files).filter((path) => /hidden|reference|submissions|mistakes\.yaml|generate|\.map$/.test(path)),
    ).toEqual([]);
    expect(linesOf(files).filter((line) => /sourceMappingURL=data:\S{99}/.test(line))).toEqual([]);
    const { seed } = loadAssignment(name);
    // A seed may be a plain word that a bundled library has too.
    const quotingSeed = (all) => Object.values(all).filter((bytes) => bytes.includes(`"${seed}"`)).length;
    expect(quotingSeed(files)).toBe(quotingSeed(filesIn(installed("dist"))));

    const checker = checkerOf(kit);
    const starter = await checker(`check ${name}`);
    expect(starter.exitCode).toBe(1);
    expect(starter.stdout).not.toContain("does not compile");
    expect(starter.stdout.split(/^(?:FAIL|MISTAKE) /m)[1]).toMatch(/^[\w ]+ is still the starter\n\n/);
    // The tree's starter has one cause of lost marks, so there is nothing to choose among.
    expect(starter.stdout.includes("Start with the first problem above")).toBe(name !== "kdtree");

    copySample(name, right, kit);
    expect(await checker(`check ${name}`)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("100 out of"),
    });
  });
});

it("would notice a secret in a kit", () => {
  const kit = folderWith({
    "a.js": `// bundled\n${readFileSync(installed("reference", "kdtree", "typescript", "KDTree.ts"))}`,
    "b.txt": readFileSync(installed("cases", "kdtree", "generate.ts")),
  });
  expect(leaksIn(kit, "kdtree")).toEqual(expect.arrayContaining(["typescript/KDTree.ts", "generate.ts"]));
});

it("works in a fresh clone, by the steps of its own workflow", async () => {
  const kit = await kitOf("squirrel", "typescript");
  appendFileSync(join(kit, ".gitignore"), "dist/\n");
  const commit = "git -c user.name=Jane -c user.email=jane@example.com -c commit.gpgsign=false commit -qm Start";
  const cloned = await shell(`git init -q && git add . && ${commit} && git clone -q . "../my copy"`, kit);
  expect(cloned.exitCode).toBe(0);
  const clone = join(kit, "../my copy");
  const { steps } = parse(readFileSync(join(clone, ".github/workflows/check.yml"), "utf8")).jobs.check;
  const [install, test] = steps.flatMap((step) => step.run ?? []);

  expect(await shell(install, clone)).toMatchObject({ exitCode: 0 });
  expect(await shell(test, clone)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("\n0 out of 100") });
  writeFileSync(join(clone, "board.txt"), "1 5\nD---S\n");
  const played = await shell("npx gradehound play squirrel board.txt --display", clone);
  // The starter's squirrel walks off the right edge, which the reference's would not.
  expect(played.stdout + played.stderr).toContain("(0,5)");
  expect(readFileSync(played.stdout.split("\n").at(-1), "utf8")).toContain("board.txt");
  copySample("squirrel", "ts-shared-base-class", clone);
  expect(await shell(test, clone)).toMatchObject({ exitCode: 0 });
  expect(await shell("npx gradehound pack squirrel", clone)).toMatchObject({ exitCode: 0 });
  expect(await shell(test, clone)).toMatchObject({ exitCode: 0 });
  const { stdout } = await shell("git status --porcelain", clone);
  expect(stdout).toContain("Squirrel.ts");
  expect(stdout).not.toMatch(/node_modules|\.gradehound|P11/);
});

it.each([
  ["kdtree", "js-in-order-and-open-box"],
  ["treasure", "wrong-ts-two-mistakes"],
])("gives the instructor's marks and diagnoses for %s", async (name, sample) => {
  const kit = await kitOf(name, "typescript");
  const work = installed("submissions", name, sample);
  const { stdout } = await checkerOf(kit)(`check ${name} "${work}"`);
  expect(stdout.match(/^MISTAKE/gm)).toHaveLength(2);
  expect(`${stdout}\n`).toBe((await gradehound(["check", name, work])).stdout);
});

describe("a README of the student's own", () => {
  it("is never the kit's, and may be added or written into it", async () => {
    const kit = await kitOf("treasure");
    const page = readFileSync(join(kit, "README.md"), "utf8");
    const reworded = folderWith();
    cpSync(installed("cases", "treasure"), reworded, { recursive: true });
    appendFileSync(join(reworded, "README.md"), "\nThe due date has moved.\n");
    const readme = async (files) => {
      for (const [path, text] of Object.entries(files)) writeFileSync(join(kit, path), text);
      return (await readSubmission(kit, loadAssignment(reworded)).open()).work.documents.README;
    };

    expect(await readme({})).toBeUndefined();
    expect(
      await readme({ "README.md": `\uFEFF${page.replace(/-{4,}/g, "---").replaceAll("\n", "\r\n")}` }),
    ).toBeUndefined();
    expect(await readme({ "README.md": `${page}I had no help.` })).toContain("I had no help.");
    expect(await readme({ "README.md": page, "readme.txt": "Mine." })).toBe("Mine.");
  });
});

describe("a kit of an instructor's own assignment", () => {
  it.each(["solution", "."])("leaves out the secrets in its folder, with the reference at %s", async (reference) => {
    const kit = await kitOf(await ownAssignment({ reference }));
    const all = Object.values(filesIn(kit)).join("\n");
    expect(all.match(/the-solution|the-seed|the-notes|8675309|17350618/g)).toBeNull();
    const checker = checkerOf(kit);
    expect(await checker("check twice")).toMatchObject({ exitCode: 1 });
    writeFileSync(join(kit, "main.js"), SOLUTION);
    expect(await checker("check twice")).toMatchObject({ exitCode: 0 });
  });

  it("is refused when a file that students need would give a secret away", async () => {
    const own = await ownAssignment({ game: "game.ts" });
    const kit = join(folderWith(), "kit");
    const refusal = async (game) => {
      writeFileSync(join(own, "game.ts"), game);
      const { exitCode, stderr } = await gradehound(["kit", own, kit]);
      expect([exitCode, existsSync(kit)]).toEqual([2, false]);
      return stderr;
    };
    expect(await refusal('import "./solution/javascript/main.js";')).toContain("gives away the reference");
    expect(await refusal('export { default } from "./generate.ts";')).toContain("gives away the generator");
    expect(await refusal('export { seed } from "./assignment.json";')).toContain("gives away the seed");
    const outside = join(folderWith({ "shared.ts": "export default 1;" }), "shared.ts");
    expect(await refusal(`export { default } from "${outside}";`)).toContain("must be one of the files");
    symlinkSync(join(own, "hidden", "positive.golden"), join(own, "public", "extra.txt"));
    expect(await refusal("export default {};")).toContain("gives away the hidden cases");
  });

  it("is refused in a language that it does not take, or with a golden missing", async () => {
    const own = await ownAssignment();
    const kit = (...flags) => gradehound(["kit", own, folderWith(), ...flags]);
    expect(await kit("--language", "java")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("javascript"),
    });
    rmSync(join(own, "public", "positive.golden"));
    expect(await kit()).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("gradehound golden") });
  });
});

it("writes into an empty clone, and leaves a folder that holds anything else as it was", async () => {
  expect(await gradehound(["kit", "kdtree", folderWith({ ".git/HEAD": "" })])).toMatchObject({ exitCode: 0 });
  const used = folderWith({ "KDTree.java": "my work" });
  expect(await gradehound(["kit", "kdtree", used])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("KDTree.java"),
  });
  expect(filesIn(used)).toEqual({ "KDTree.java": Buffer.from("my work") });
});
