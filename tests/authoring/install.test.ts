import { hash } from "node:crypto";
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { once } from "es-toolkit";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { pathsBelow } from "../../harness/assignment/folders.ts";
import { builtInNames } from "../../harness/assignment/load.ts";
import { installed } from "../../harness/installation.ts";
import { folderWith } from "../gradehound.ts";
import { layOut, unpacked } from "../handout/gradescope/container.ts";
import { checkerOf, filesIn } from "../handout/kits.ts";
import { hasLandlock, hasNamespaces } from "../sandbox/machines.ts";
import { commandFor, projectIn, testsOf } from "../student-tests/projects.ts";
import {
  ASSERTJ,
  below,
  edited,
  hasJars,
  JAVA_STACK,
  JUNIT5,
  JUPITER_TESTS,
  newCommand,
  projectWith,
  SCRIPT_STACK,
  VITEST_TESTS,
} from "../unit-tests/projects.ts";
import { changeSettings, read } from "./folders.ts";

// Under `npm test` or a git hook, these would point npm and git back at the checkout.
const inherited = Object.keys(process.env).filter((name) => /^(npm_(package|lifecycle|config_local)|GIT_)/.test(name));
const env = Object.fromEntries(inherited.map((name) => [name, undefined]));
const run = async (cwd, command, ...args) => (await execa(command, args, { cwd, env, stdin: "ignore" })).stdout;

const sources = {};

/** A repository of the files as they stand, so that nothing is built in the checkout while other tests use it. */
beforeAll(async () => {
  const repository = folderWith();
  const paths = await run(installed(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const path of paths.split("\0").filter((one) => one && existsSync(installed(one)))) {
    cpSync(installed(path), join(repository, path));
  }
  const git = (...args) => run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-verify", "--no-gpg-sign", "-m", "All files");
  sources["a git URL"] = `git+${pathToFileURL(repository)}`;

  symlinkSync(installed("node_modules"), join(repository, "node_modules"));
  sources["npm pack"] = join(repository, (await run(repository, "npm", "pack")).split("\n").at(-1));
});

const stateOf = (folder) =>
  ["", ...readdirSync(folder, { recursive: true })].map((path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`);

const PLACES = {
  globally: { flags: ["--global", "--prefix", "."], command: "bin", modules: "lib/node_modules" },
  "into a project": { flags: [], command: "node_modules/.bin", modules: "node_modules" },
};

async function install(source, where, ...moreFlags) {
  const { flags } = PLACES[where];
  const place = folderWith(flags.length > 0 ? {} : { "package.json": "{}" });
  await run(place, "npm", "install", ...flags, ...moreFlags, "--prefer-offline", "--no-audit", sources[source]);
  return place;
}

// Some people turn every install script off. A packed copy needs none.
const project = once(() => install("npm pack", "into a project", "--ignore-scripts"));

const digestsIn = (folder) =>
  pathsBelow(folder).map((path) => `${path} ${hash("sha256", readFileSync(join(folder, path)))}`);

// From a git URL npm builds a pack and installs that. Only with --global does it need help, from scripts/prepare.mjs.
describe.each([
  ["npm pack", Object.keys(PLACES)],
  ["a git URL", ["globally"]],
])("installed from %s", (source, places) => {
  it.each(places)("%s, it has every assignment, grades, and writes nothing into itself", async (where) => {
    const { command, modules } = PLACES[where];
    const isProject = source === "npm pack" && where === "into a project";
    const place = await (isProject ? project() : install(source, where));
    const own = join(place, modules, "gradehound");
    const before = stateOf(own);
    const desk = folderWith();
    const gradehound = (...args) => run(desk, join(place, command, "gradehound"), ...args);

    // Each has the same bytes, as is shown below, so it is enough that one of them grades every assignment.
    for (const name of isProject ? builtInNames() : ["kdtree"]) {
      await gradehound("grade", name, installed("reference", name));
      const { submissions } = JSON.parse(read(desk, "reports", name, "report.json"));
      expect(submissions).toMatchObject([
        { language: "java", score: 100 },
        { language: "python", score: 100 },
        { language: "typescript", score: 100 },
      ]);
    }
    expect(await gradehound("new", "mine")).toContain("ready to grade");

    expect(read(own, "LICENSE")).toContain("The gradehound authors");
    expect(read(desk, "reports", "kdtree", "index.html")).toMatch(/The gradehound authors.*preact .*\(MIT\)/s);

    expect(stateOf(own)).toEqual(before);
    for (const folder of ["cases", "reference", "submissions", "templates"]) {
      expect(digestsIn(join(own, folder))).toEqual(digestsIn(installed(folder)));
    }
  });
});

describe.runIf(hasNamespaces || hasLandlock).each([
  {
    language: "java",
    tests: JUPITER_TESTS,
    solution: JAVA_STACK,
    jars: [JUNIT5, ASSERTJ],
    secret: "shop/SecretTest.java",
  },
  { language: "typescript", tests: VITEST_TESTS, solution: SCRIPT_STACK, jars: [], secret: "secret.test.ts" },
])("an installed package", ({ language, tests, solution, jars, secret }) => {
  it.runIf(hasJars || jars.length === 0)(`takes unit tests in ${language} from new to Gradescope`, async () => {
    const desk = projectWith(tests, solution);
    const place = await project();
    const gradehound = (...args) => run(desk, join(place, "node_modules/.bin/gradehound"), ...args);
    const slip = edited(solution, ["sum += item", "sum = item"]);
    const starter = folderWith(edited(slip, ["size() { return ", "size() { return 1 + "]));

    await gradehound(...newCommand(jars), "--starter", starter);
    renameSync(join(desk, "lab/public", secret), join(desk, "lab/hidden", basename(secret)));
    expect(await gradehound("golden", "lab")).toContain("Tests: 7 public, 1 hidden, 2 skipped.");
    expect(await gradehound("verify", "lab")).toContain("3 passed, 0 failed");

    await gradehound("kit", "lab", "kit");
    const kit = join(desk, "kit");
    const leaks = Object.entries(filesIn(kit)).filter(([path, bytes]) =>
      /48611|SecretItem|SecretTest|secret\.test|sum \+= item/.test(path + bytes),
    );
    expect(leaks.map(([path]) => path)).toEqual([]);
    const checker = checkerOf(kit);
    expect(await checker("check lab")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("42.86 out of 100"),
    });
    for (const [path, text] of Object.entries(solution)) writeFileSync(join(kit, path.replace("java/", "")), text);
    expect(await checker("check lab")).toMatchObject({ exitCode: 0 });
    expect(await checker("pack lab")).toMatchObject({ exitCode: 0 });

    const all = folderWith({ ...below("slip", slip), "packed.zip": readFileSync(join(kit, "lab.zip")) });
    await gradehound("grade", "lab", all, "--no-search");
    expect(JSON.parse(read(desk, "reports/lab/report.json")).submissions).toMatchObject([
      { score: 100 },
      { score: 62.5 },
    ]);

    await gradehound("gradescope", "lab", "autograder.zip");
    const root = layOut({ source: await unpacked(join(desk, "autograder.zip")) }, starter);
    await run(root, join(root, "run_autograder"));
    expect(JSON.parse(read(root, "results/results.json")).score).toBe(37.5);
    expect(read(root, "results/results.json")).not.toMatch(/48611|Secret/i);
  });
});

describe.runIf(hasNamespaces || hasLandlock)("an installed package", () => {
  /** Resolves to the mark that Gradescope gives `work`, once the lab has been verified, handed out and graded. */
  async function takeThrough(desk, gradehound, { right, work }) {
    expect(await gradehound("verify", "lab")).toContain("2 passed, 0 failed");
    await gradehound("kit", "lab", "kit");
    const kit = join(desk, "kit");
    expect(Object.values(filesIn(kit)).join()).not.toContain("the-solution");
    cpSync(folderWith(right), kit, { recursive: true });
    expect(await checkerOf(kit)("pack lab")).toMatchObject({ exitCode: 0 });

    const all = folderWith({ ...below("work", work), "packed.zip": readFileSync(join(kit, "lab.zip")) });
    await gradehound("grade", "lab", all, "--no-search");
    const [packed, { score }] = JSON.parse(read(desk, "reports/lab/report.json")).submissions;
    expect(packed.score).toBe(100);

    await gradehound("gradescope", "lab", "autograder.zip");
    const root = layOut({ source: await unpacked(join(desk, "autograder.zip")) }, work);
    await run(root, join(root, "run_autograder"));
    const results = read(root, "results/results.json");
    expect(JSON.parse(results).score).toBe(score);
    expect(results).not.toMatch(/the-solution|became/);
    return { score, results };
  }

  const commandAt = async (desk) => {
    const place = await project();
    return (...args) => run(desk, join(place, "node_modules/.bin/gradehound"), ...args);
  };
  const code = { "tickets.py": "def price(age): return 0 if age < 4 else 12 if age < 65 else 7" };

  it("takes a lab in which students write tests from new to Gradescope", async () => {
    const desk = projectIn("python");
    const gradehound = await commandAt(desk);
    await gradehound(...commandFor("python", "both"));
    const { score, results } = await takeThrough(desk, gradehound, {
      right: { ...code, ...testsOf("python") },
      work: { ...code, ...testsOf("python", [[3, 0]]) },
    });
    expect(score).toBeGreaterThan(50);
    expect(score).toBeLessThan(100);
    expect(results).toMatch(/price: \d+ of \d+ missed/);
  });

  it("takes a lab with a rule from new to Gradescope", async () => {
    const desk = projectIn("python");
    const gradehound = await commandAt(desk);
    await gradehound(...newCommand());
    changeSettings(join(desk, "lab"), ({ rubric }) =>
      rubric[0].groups.push({ id: "no-loop", title: "No loop", rule: { in: "price", avoids: ["loop"] } }),
    );
    await gradehound("golden", "lab");
    const work = edited(code, [" return", "\n    while True: return"]);
    const { score, results } = await takeThrough(desk, gradehound, { right: code, work });
    expect(score).toBe(50);
    expect(results).toContain("tickets.py:2");
  });
});

it("gives an editor the plug-ins' types, in a project and in a copy of an assignment", async () => {
  const judge =
    'import { Dice, type Judge } from "gradehound";\nexport const endings = (judge: Judge): number => judge.extensions;\nnew Dice(Math.random).between("1", 6);';
  const place = await project();
  writeFileSync(join(place, "judge.ts"), judge);
  await run(place, join(place, "node_modules/.bin/gradehound"), "new", "tree", "--from", "kdtree");
  const alone = folderWith();
  cpSync(join(place, "tree"), alone, { recursive: true });
  const errorsIn = async (cwd, ...args) =>
    (await execa(installed("node_modules/.bin/tsc"), args, { cwd, reject: false })).stdout.match(/^\S+: error TS\d+/gm);

  expect(await errorsIn(place, "--noEmit", "--strict", "judge.ts")).toEqual([
    expect.stringMatching(/^judge.ts\(2,.*TS2322/),
    expect.stringMatching(/^judge.ts\(3,.*TS2345/),
  ]);
  // Preact is the instructor's to install, for a replay.
  expect((await errorsIn(alone)).filter((error) => !error.startsWith("replay/"))).toEqual([]);
});
