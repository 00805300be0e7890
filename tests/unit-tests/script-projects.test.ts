import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { javascript } from "../../harness/languages/script/language.ts";
import { succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { projectUsing } from "./packages.ts";
import { labFrom, newCommand, passed } from "./projects.ts";

const NEXT = "exports.next = (n) => n + 1;";
const CHECK = "exports.check = (got, wanted) => expect(got).toBe(wanted);";
const BESIDE = ["new", "lab", "--tests", "src", "--solution", "src"];
const LIBRARY = ["--library", "node_modules"];

describe("a file of tests", () => {
  it.each([
    'test("adds", () => { check(next(1), 2); });',
    'describe("next", () => {\n  it(\n    "adds",\n    gives(1, 2));\n});',
    'test.each(ROWS)("adds %i", check);',
    "for (const row of ROWS) it(row.title, () => check(row));",
    'require("node:test")("adds", () => check(next(1), 2));',
  ])("needs no assertion of its own: %s", (text) => {
    expect(javascript.unitTests.isTest(text)).toBe(true);
  });

  it.each([
    "class Rule {\n  test(text, flags) { return true; }\n}",
    'function test(name, run) { run(); }\ntest("mine", () => {});',
    'if (ready) test("a");',
  ])("is not just any code that calls test: %s", (text) => {
    expect(javascript.unitTests.isTest(text)).toBe(false);
  });
});

it("lets work read a name early in a circle of imports where its framework does", async () => {
  const testIn = (framework) => ({
    "next.test.js": `import assert from "node:assert";
import { test } from "${framework}";
import { next } from "../src/next.js";
test("adds", () => assert.equal(next(1), 2));`,
  });
  const circle = {
    "next.js": 'import { step } from "./step.js";\nexport const next = (n) => n + step;',
    "step.js": 'import { next } from "./next.js";\nexport const early = next, step = 1;',
  };
  const scoreUnder = async (framework) => {
    const { lab } = await labFrom(testIn(framework), { "next.js": "export const next = (n) => n + 1;" });
    return (await gradeEach(lab, { circle })).circle.score;
  };

  expect([await scoreUnder("vitest"), await scoreUnder("node:test")]).toEqual([100, 0]);
});

describe("new", () => {
  it("follows the tests to helpers and data anywhere in the project", async () => {
    const cwd = folderWith({
      "package.json": "{}",
      "src/next.js": NEXT,
      "data/rows.json": "[[1, 2]]",
      "data/more.txt": "3",
      "data/unused.json": "[]",
      "shared/index.js": 'exports.check = require("./equal");',
      "shared/equal.js": 'module.exports = require("node:assert").equal;',
      "test/next.test.js": `const { check } = require("../shared");
const { next } = require("../src/next");
require("node:test")("adds", () => { for (const [n, sum] of require("../data/rows.json")) check(next(n), sum); });
require("node:test")("reads", () => check(next(2), +require("fs").readFileSync(__dirname + "/" + "../data/more.txt")));`,
    });
    const said = await succeed(newCommand(), { cwd });

    expect(said).toContain("Tests: 2 public");
    expect(said).toContain("Taken as helpers of the tests: shared/index.js and shared/equal.js.");
    expect(said).toContain("Students write: next.");
    expect(existsSync(join(cwd, "lab/public/data/unused.json"))).toBe(false);
  });

  it("keeps a helper beside the source from being the students' work", async () => {
    const solution = {
      "next.js": `require("node:assert").ok(true);\n${NEXT}`,
      "parse.js": 'const expect = (text) => text;\nexports.parse = () => expect("a");',
    };
    const cwd = folderWith({
      "package.json": "{}",
      "src/next.js": solution["next.js"],
      "src/parse.js": solution["parse.js"],
      "src/checks.js": CHECK,
      "src/all.test.js": `const { check } = require("./checks");
test("adds", () => check(require("./next").next(1), 2));
test("parses", () => check(require("./parse").parse(), "a"));`,
    });
    const said = await succeed(BESIDE, { cwd });
    const lenient = { ...solution, "next.js": "exports.next = () => 0;", "checks.js": "exports.check = () => {};" };
    const results = await gradeEach(join(cwd, "lab"), { lenient });

    expect(said).toContain("Taken as helpers of the tests: checks.js.");
    expect(said).toContain("Students write: next, parse.");
    expect(passed(results.lenient, 2)).toBe(1);
  });

  it("takes no stub for a helper, where the solution lies in another folder", async () => {
    const cwd = folderWith({
      "package.json": "{}",
      "src/next.js": "exports.next = () => {};",
      "answer/next.js": NEXT,
      "test/next.test.js": 'test("adds", () => expect(require("../src/next").next(1)).toBe(2));',
    });

    expect(await succeed(["new", "lab", "--tests", "test", "--solution", "answer"], { cwd })).not.toContain("Taken");
  });

  it("publishes no code that lies beside a solution of one file", async () => {
    const cwd = folderWith({
      "package.json": "{}",
      "src/next.js": NEXT,
      "src/other.js": "exports.two = 2;",
      "test/next.test.js":
        'test("adds", () => expect(require("../src/next").next(1)).toBe(require("../src/other").two));',
    });
    const { stderr } = await gradehound(["new", "lab", "--tests", "test", "--solution", "src/next.js"], { cwd });

    expect(stderr).toContain("needs the file other");
  });

  it("finds snapshots beside the source, and work behind an alias", async () => {
    const cwd = projectUsing(
      ["jest"],
      {
        "src/next.js": NEXT,
        "src/next.test.js": 'test("adds", () => expect(require("@lib/next").next(1)).toMatchSnapshot());',
        "src/__snapshots__/next.test.js.snap":
          "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`adds 1`] = `2`;\n",
      },
      { jest: { moduleNameMapper: { "^@lib/(.*)$": "<rootDir>/src/$1" } } },
    );
    const said = await succeed([...BESIDE, ...LIBRARY], { cwd });

    expect(said).toContain("Tests: 1 public");
    expect(said).toContain("Students write: next.");
  });

  it("finds the file that holds a snapshot of vitest's", async () => {
    const cwd = projectUsing(["vitest"], {
      "src/greet.ts": 'export const greet = (): string => "Hello";',
      "src/out/greet.txt": "Hello",
      "src/greet.test.ts": `import { expect, test } from "vitest";
import { greet } from "./greet";
test("greets", () => expect(greet()).toMatchFileSnapshot("./out/greet.txt"));`,
    });

    expect(await succeed([...BESIDE, ...LIBRARY], { cwd })).toContain("Taken as data of the tests: src/out/greet.txt.");
  });
});

it.each([
  {
    tests: { "one.test.js": 'test("one", () => expect(require("../src/one").one()).toBe(1));' },
    solution: { "one.js": "exports.one = () => 1;" },
    logs: {
      "mine/one.js":
        'for (const at of [__dirname, "src"]) require("fs").writeFileSync(at + "/log", ""); exports.one = () => 1;',
    },
  },
  {
    tests: { "test_one.py": "from one import one\ndef test_one(): assert one() == 1" },
    solution: { "one.py": "def one(): return 1" },
    logs: { "mine/one.py": 'for at in [__file__, "src/"]: open(at + "log", "w").close()\ndef one(): return 1' },
  },
])("lets work write beside itself, and in the solution's folder: %#", async ({ tests, solution, logs }) => {
  const reports = await gradeEach((await labFrom(tests, solution)).lab, { logs });

  expect(reports.logs.score, reports.logs.feedback).toBe(100);
});

it("gives work the environment of its framework, and holds what it cannot load for it", async () => {
  const tests = { "one.test.js": 'test("one", () => expect(require("../src/one").one()).toBe(1));' };
  const after = (start) => ({ "one.js": `${start}\nexports.one = () => 1;` });
  const { guarded, parses, computes } = await gradeEach((await labFrom(tests, after(""))).lab, {
    guarded: after('if (process.env.NODE_ENV !== "test" || !process.env.JEST_WORKER_ID) process.exit();'),
    parses: after('require("node:util").parseArgs({ strict: false });'),
    computes: { ...after('["a"].map((name) => require("./rules/" + name));'), "rules/a.js": "" },
  });

  expect([guarded.score, parses.score]).toEqual([100, 100]);
  expect(computes.reasons).toEqual([expect.stringContaining("by names that it works out")]);
});

it("holds wrong work that starts a script in another process, and not work that could only open a browser", async () => {
  const { lab } = await labFrom(
    { "next.test.js": 'test("adds", () => expect(require("../src/next").next(1)).toBe(2));' },
    { "next.js": NEXT },
  );
  const starting = (call) => ({
    "next.js": `exports.next = (n) => n;\nexports.show = () => require("child_process").${call};`,
  });
  const { forks, opens } = await gradeEach(lab, {
    forks: starting("fork(__filename)"),
    opens: starting('execSync("open a.html")'),
  });

  expect([forks.status, opens.status, opens.score]).toEqual(["held", "graded", 0]);
});
