import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { copyOf, read, succeed } from "../authoring/folders.ts";
import { COMMAND, folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { unpacked } from "../handout/gradescope/container.ts";
import { checkerOf, kitOf } from "../handout/kits.ts";
import { hasLandlock, runOn, USERS } from "../sandbox/machines.ts";
import { projectUsing } from "./packages.ts";
import { below, edited, newCommand, passed } from "./projects.ts";

const cart = (imports, exports) => `${imports}
function total(items) {
  let sum = 0;
  for (const item of items) sum += price(item);
  return sum;
}
const remind = (then) => setTimeout(then, 60000);
const label = (items) => ({ count: items.length });
${exports}`;

const COMMON_JS = {
  "cart.js": cart('const { price } = require("./prices");', "module.exports = { total, remind, label };"),
  "prices.js": 'exports.price = () => { throw new Error("offline"); };',
};

/** Each has four tests, and needs its configuration. */
const PROJECTS = {
  jest: {
    solution: COMMON_JS,
    files: {
      "jest.config.js":
        'module.exports = { setupFilesAfterEnv: ["<rootDir>/prepare.js"], moduleNameMapper: { "^@own/(.*)": "<rootDir>/src/$1" } };',
      "prepare.js": "expect.extend({ toBeFree: (sum) => ({ pass: sum === 0, message: () => 'it costs' }) });",
      "test/cart.test.js": `jest.mock("../src/prices", () => ({ price: (item) => item }));
const { label, remind, total } = require("../src/cart");
test("adds", () => expect(total([1, 2])).toBe(3));
test("is free", () => expect(total([])).toBeFree());
test("reminds", () => { jest.useFakeTimers(); const then = jest.fn(); remind(then); jest.runAllTimers(); expect(then).toHaveBeenCalled(); });
test("labels", () => expect(label([1]).count).toMatchSnapshot());`,
      "test/__snapshots__/cart.test.js.snap":
        "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`labels 1`] = `1`;\n",
    },
  },
  vitest: {
    solution: {
      "cart.ts": cart('import { price } from "./prices"; interface Unused {}', "export { total, remind, label };"),
      "prices.ts": 'export const price = (item: number): number => { throw new Error("offline"); };',
    },
    files: {
      "vitest.config.mts":
        'import { defineConfig } from "vitest/config";\nexport default defineConfig({ resolve: { alias: { "@own": process.cwd() + "/src" } }, test: { globals: true, setupFiles: ["./prepare.js"] } });',
      "prepare.js": "expect.extend({ toBeFree: (sum) => ({ pass: sum === 0, message: () => 'it costs' }) });",
      "test/cart.test.ts": `import { label, remind, total } from "../src/cart";
vi.mock("../src/prices", () => ({ price: (item: number) => item }));
test("adds", () => expect(total([1, 2])).toBe(3));
test("is free", () => expect(total([])).toBeFree());
test("reminds", () => { vi.useFakeTimers(); const then = vi.fn(); remind(then); vi.runAllTimers(); expect(then).toHaveBeenCalled(); });
test("labels", () => expect(label([1]).count).toMatchSnapshot());`,
      "test/__snapshots__/cart.test.ts.snap": "// Vitest Snapshot v1\n\nexports[`labels 1`] = `1`;\n",
    },
  },
  mocha: {
    solution: { ...COMMON_JS, "prices.js": "exports.price = (item) => item;" },
    files: {
      ".mocharc.json": '{ "require": ["./prepare.js"], "bail": true, "timeout": 1 }',
      "prepare.js": 'require("chai").should();',
      "test/helpers.js": 'globalThis.assert = require("chai").assert;',
      "test/cart.js": `const { label, remind, total } = require("../src/cart");
describe("cart", function () { this.timeout(2000);
it("adds", () => total([1, 2]).should.equal(3));
it("is free", () => assert.equal(total([]), 0));
it("reminds", () => assert.isOk(remind(() => {}).unref()));
it("labels", () => label([1]).count.should.equal(1)); });`,
    },
  },
};

/** Right work with a helper behind the project's alias, a mock of its own, and a promise that nobody awaits. */
const OTHERWISE = {
  jest: (solution) => ({
    ...edited(
      solution,
      ["items.length", 'require("@own/count")(items)'],
      ["setTimeout(", "Promise.reject(1) && setTimeout("],
    ),
    "count.js": "module.exports = (items) => items.length;",
    "__mocks__/cart.js": "exports.total = () => 0;",
  }),
  vitest: (solution) => ({
    ...edited(
      solution,
      ["items.length", "count(items)"],
      ["interface", 'import { count } from "@own/count"; interface'],
    ),
    "count/index.ts": "export const count = (items: number[]): number => items.length;",
    "types.d.ts": "export const version: number;",
  }),
};

describe.each(Object.keys(PROJECTS))("under the instructor's own %s", (name) => {
  const { solution, files } = PROJECTS[name];
  const [file] = Object.keys(solution);
  const inLoop = (code) => edited(solution, ["sum += price(item);", `{ ${code} }`]);
  const snapshot = Object.keys(files).find((path) => path.endsWith(".snap"));
  const WORKS = {
    right: below("project/src", solution),
    ...(name !== "mocha" && { otherwise: below("src", OTHERWISE[name](solution)) }),
    endless: inLoop("for (;;);"),
    exits: inLoop("process.exit(0);"),
    crashes: inLoop('console.log("at", item); item.a.b;'),
    configures: {
      ...edited(solution, ["items.length", "7"]),
      "jest.config.js": 'module.exports = { testPathIgnorePatterns: ["test"] };',
      "package.json": "{ broken",
      ...(snapshot && { [snapshot]: files[snapshot].replace("`1`", "`7`") }),
    },
    reads: inLoop(
      `process.getBuiltinModule("fs").readFileSync("${Object.keys(files).find((path) => /^test\/cart/.test(path))}");`,
    ),
  };
  let [lab, said, results] = ["", "", {}];

  beforeAll(async () => {
    const cwd = projectUsing(name === "mocha" ? [name, "chai"] : [name], { ...files, ...below("src", solution) });
    said = await succeed(newCommand(["node_modules"]), { cwd });
    lab = join(cwd, "lab");
    results = await gradeEach(lab, WORKS);
  });

  it("is chosen by new, and gives right work full marks", () => {
    expect(said).toContain(`Tests: 4 public, 0 hidden, 0 skipped.\nThey run under your own ${name}`);
    expect(results.right.score, results.right.feedback).toBe(100);
  });

  it.runIf(name in OTHERWISE)("finds a helper by the project's alias, and takes no mock for the work", () => {
    expect(results.otherwise, results.otherwise.feedback).toMatchObject({ status: "graded", score: 100 });
  });

  it.each([
    ["endless", `${file}:4: Your code was stopped after`],
    ["exits", `${file}:4: Your code `],
    ["crashes", `${file}:4: Your code threw TypeError`],
    ["configures", "labels"],
  ])("fails one test alone for work that %s", (id, words) => {
    expect(results[id].feedback).toContain(words);
    expect([results[id].status, passed(results[id], 4)]).toEqual(["graded", 3]);
  });

  it("shows what the code printed", () => {
    expect(results.crashes.feedback).toContain("at 1");
  });

  it("holds work that reads the tests", () => {
    expect(results.reads.reasons).toEqual([expect.stringContaining("reached for the insides")]);
  });

  it.runIf(hasLandlock)("runs under Landlock, where it can start no process", async () => {
    const out = join(folderWith(), "out");
    const grade = [process.execPath, COMMAND, "grade", lab, folderWith(below("right", solution)), "--out", out];
    await runOn({ user: USERS[0], lacks: ["namespaces"] }, grade);

    expect(JSON.parse(read(out, "report.json"))).toMatchObject({
      isolation: "landlock",
      submissions: [{ score: 100 }],
    });
  });

  it.runIf(name === "mocha")("needs only an install in a kit, on Gradescope and on a colleague's machine", async () => {
    const kit = await kitOf(lab);
    const zip = join(folderWith(), "autograder.zip");
    await succeed(["gradescope", lab, zip]);
    const clone = copyOf(lab);
    // Above the assignment's own folder, as where a student installs them.
    renameSync(join(clone, "lib/node_modules"), join(kit, ".gradehound/node_modules"));
    const without = await gradehound(["check", clone, folderWith(solution)]);

    expect(without.stdout + without.stderr).toMatch(/not installed: mocha and chai\. Run "npm\s+install/);
    expect(without.exitCode).toBe(3);
    expect(read(await unpacked(zip), "setup.sh")).toContain("(cd cases/lab/lib && npm install --ignore-scripts)");
    expect(Object.keys(JSON.parse(read(kit, "package.json")).dependencies)).toEqual(["mocha", "chai"]);
    const check = checkerOf(kit);
    cpSync(folderWith(solution), kit, { recursive: true });
    expect(await check("check lab")).toMatchObject({ exitCode: 0 });
  });
});

describe("if the framework is installed", () => {
  const made = async (test, library = [join(project, "node_modules")]) => {
    const files = {
      "test/a.test.js": `import { expect, test } from "vitest"; import { half } from "../src/half.js";\n${test}`,
    };
    const cwd = folderWith({ ...files, "src/half.js": "export const half = (n) => n / 2;" });
    return { said: await succeed(newCommand(library), { cwd }), lab: join(cwd, "lab") };
  };
  let project = "";
  beforeAll(() => {
    project = projectUsing(["vitest"]);
  });

  const PLAIN = 'test("a", () => expect(half(4)).toBe(2));';
  const NEED_VITE = {
    env: { "half.js": "export const half = (n) => (import.meta.env.DEBUG ? 0 : n / 2);" },
    raw: { "half.js": 'import by from "./by.txt?raw"; export const half = (n) => n / by;', "by.txt": "2" },
  };

  it("takes the quick runner for tests on which the two agree, except for work that needs the framework", async () => {
    const { said, lab } = await made(PLAIN);
    const { env, raw } = await gradeEach(lab, NEED_VITE);

    expect(said).toContain("They run on the quick runner");
    expect([env.score, raw.score]).toEqual([100, 100]);
  });

  it("holds such work if the framework is not installed", async () => {
    const { env, raw } = await gradeEach((await made(PLAIN, [])).lab, NEED_VITE);

    expect(env.reasons).toEqual([expect.stringContaining("import.meta.env")]);
    expect(raw.reasons).toEqual([expect.stringContaining("./by.txt?raw")]);
  });

  it("takes the framework where they differ only on faulty work", async () => {
    const differs = 'test("a", () => expect(half(4) === 2 || process.env.CI).toBeTruthy());';

    expect((await made(differs)).said).toContain("They run under your own vitest");
  });
});

it("lets a console program use the instructor's packages, as a script or as a module", async () => {
  const reads = 'const n = Number(fs.readFileSync(0, "utf8")); console.log(stringify([n * 2]));';
  const script = `const fs = require("fs"); const { stringify } = require("json5");\n${reads}`;
  const module = `import fs from "node:fs"; import json from "json5"; const { stringify } = await json;\n${reads}`;
  const cwd = projectUsing(["json5"], { "src/main.js": script, "data/1.in": "4\n", "data/1.out": "[8]\n" });
  await succeed(["new", "lab", "--cases", "data", "--solution", "src", "--library", "node_modules"], { cwd });
  const results = await gradeEach(join(cwd, "lab"), {
    script: { "main.js": script },
    module: { "main.js": module },
    other: { "main.js": `require("yaml");\n${script}` },
  });

  expect([results.script.score, results.module.score]).toEqual([100, 100]);
  expect(results.other.reasons).toEqual([expect.stringContaining("the npm package yaml")]);
});
