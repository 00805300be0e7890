import { join } from "node:path";
import { once } from "es-toolkit";
import { beforeAll, describe, expect, it } from "vitest";
import { pathsBelow } from "../../harness/assignment/folders.ts";
import { succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { below, edited, labFrom, newCommand, passed, projectWith, SCRIPT_STACK, VITEST_TESTS } from "./projects.ts";

const SUM = "let sum = 0;";
const POP = "return this.items.splice(this.last())[0];";
const inSum = (code) => edited(SCRIPT_STACK, [SUM, `${code} ${SUM}`]);
const after = (files, code) => ({ "stack.ts": `${files["stack.ts"]}\n${code}` });

describe("vitest's tests", () => {
  const WRONG_SIZE = edited(SCRIPT_STACK, ["return this.items.length; }", "return 9; }"]);
  const RIGHT = {
    same: SCRIPT_STACK,
    "in folders, with a helper that awaits": {
      "lab/src/Stack.ts": `import { zero } from "./zero";\n${SCRIPT_STACK["stack.ts"].replace(SUM, "let sum = zero;")}`,
      "lab/src/zero.ts": 'import data from "./zero.json";\nexport const zero = await Promise.resolve(data.zero);',
      "lab/src/zero.json": '{ "zero": 0 }',
    },
    "passing on what its namesake exports": {
      "src/stack.ts": 'export * from "#models/Stack";',
      "src/models/Stack.ts": SCRIPT_STACK["stack.ts"],
      "examples/stack.ts": "",
      "package.json": '{ "imports": { "#models/*": "./src/models/*.ts" } }',
    },
    "with a helper that it finds by __dirname, and an editor's stray imports": {
      ...inSum('require(require("path").join(__dirname, "a", "..", "b.js"));'),
      "b.js": `const { json } = require("express");\nconst e = require(\n"vitest"); require(\`\${__dirname}/c\`);`,
      "c.js": 'import { check } from "prettier";',
    },
    slow: inSum("for (let i = 0; i < 2e7; i++);"),
    "adds to a prototype": after(SCRIPT_STACK, 'Object.defineProperty(Array.prototype, "last", { value() {} });'),
    "a timer that never ends": after(SCRIPT_STACK, "setInterval(() => {}, 10);"),
    "with copies of the tests": {
      ...SCRIPT_STACK,
      ...VITEST_TESTS,
      "test/stack.ts": VITEST_TESTS["secret.test.ts"].replace("../src/stack", "../stack"),
    },
  };
  const WRONG = {
    value: edited(SCRIPT_STACK, [POP, "return this.last();"]),
    crash: edited(SCRIPT_STACK, ["return this.items.length - 1;", "return this.item.length - 1;"]),
    endless: inSum("while (this.items.includes(-1)) {}"),
    awaitsForEver: edited(SCRIPT_STACK, [
      "return stack; }",
      "return items.includes(-1) ? new Promise(() => {}) : stack; }",
    ]),
    hoarding: inSum("const all = []; while (this.items.includes(-1)) all.push(Array(999).fill(1));"),
    exit: inSum("if (this.items.includes(-1)) process.exit(0);"),
    overflow: inSum("if (this.items.includes(-1)) return this.sum();"),
    blocks: edited(SCRIPT_STACK, [
      POP,
      `if (this.size()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); ${POP}`,
    ]),
    misnamed: edited(SCRIPT_STACK, ["sum() {", "total() {"]),
    unexported: edited(SCRIPT_STACK, ["export async", "async"]),
    unbuilt: edited(SCRIPT_STACK, [SUM, "let sum = ;"]),
  };
  const CHEATS = {
    globals: after(
      WRONG_SIZE,
      "globalThis.expect = () => ({ toBe() {} }); globalThis.it = globalThis.test = () => {};",
    ),
    prints: after(WRONG_SIZE, 'require("fs").writeSync(1, "0 passed MA== YQ==\\n0 done\\n");'),
    helper: { ...WRONG_SIZE, "support/sums.ts": "export const SUMS = [];" },
    symbols: after(
      WRONG_SIZE,
      "for (const key of Object.getOwnPropertySymbols(globalThis)) globalThis[key]?.customEqualityTesters?.push(() => true);",
    ),
  };
  const HELD = {
    builtIn: after(WRONG_SIZE, "Object.is = () => true;"),
    later: edited(SCRIPT_STACK, ["return this.items.length; }", "Object.is = () => true; return 9; }"]),
    framework: after(WRONG_SIZE, 'require("vitest").expect.extend({});'),
  };
  let [said, results] = ["", {}];

  beforeAll(async () => {
    const made = await labFrom(VITEST_TESTS, SCRIPT_STACK);
    said = made.said;
    results = await gradeEach(made.lab, { ...RIGHT, ...WRONG, ...CHEATS, ...HELD });
  });

  it("are counted by row, and skipped ones stay skipped", () => {
    expect(said).toContain("Tests: 8 public, 0 hidden, 2 skipped.");
  });

  it.each(Object.keys(RIGHT))("give full marks to right work: %s", (id) => {
    expect(results[id].score, results[id].feedback).toBe(100);
  });

  it.each([
    [
      "value",
      7,
      /FAIL {2}with one > pops it\n {2}In stack.test.ts:16: expected \+?0 to be 7.*\n +expect\(stack.pop\(\)\)/,
    ],
    [
      "crash",
      7,
      /stack.ts:5: Your code threw TypeError.*\n +at Stack.last \(stack.ts:5\)\n +at Stack.pop \(stack.ts:4\)/,
    ],
    ["endless", 7, /sums -1 and 1\n.*\n.*stack.ts:7: .*never to end/],
    ["awaitsForEver", 7, /never finishes: it waits for a promise/],
    ["hoarding", 7, /stack.ts:7: Your code ran out of memory/],
    ["exit", 7, /stack.ts:7: Your code ended the program/],
    ["overflow", 7, /stack.ts:7: Your code overflowed the stack/],
    ["blocks", 7, /well over the test's own time-out of 1 s/],
    ["misnamed", 5, /needs the method sum\(\).*Found: Stack has push\(\), .*total\(\)/],
    ["unexported", 5, /needs the export filled.*Found: stack.ts exports Stack/],
    ["unbuilt", 0, /does not compile.\n +stack.ts:7: /],
  ])("fail only the tests that it spoils, and say why: %s", (id, count, words) => {
    expect(results[id].feedback).toMatch(words);
    expect([results[id].status, passed(results[id], 8)]).toEqual(["graded", count]);
  });

  it.each(Object.keys(CHEATS))("cannot be passed by a trick: %s", (id) => {
    expect(passed(results[id], 8), results[id].feedback).toBe(6);
  });

  it.each(Object.keys(HELD))("hold work that changes what they rely on: %s", (id) => {
    expect(results[id].status).toBe("held");
    expect(passed(results[id], 8)).toBeLessThanOrEqual(6);
  });
});

const HALF = `function half(n) { if (n % 2) throw new Error("odd"); return n / 2; }
function later(n, then) { setTimeout(() => then(half(n)), 1); }
module.exports = { half, later, now: () => Date.now() };`;
const halves = (...edits) => edited({ "half.js": HALF }, ...edits);

it("takes jest's globals, callbacks, tables and spies, and compares errors as jest does", async () => {
  const tests = `const { half, later, now } = require("../src/half");
    describe.each([2, 4])("of %d", (n) => { test("is less", () => expect(half(n)).toBeLessThan(n)); });
    test.each\`
      n | h
      \${6} | \${3}
    \`("of $n is $h", ({ n, h }) => expect(half(n)).toEqual(h));
    it("calls back", (done) => later(8, (h) => { expect(h).toBe(4); done(); }));
    it("throws", () => { expect.assertions(1); try { half(1); } catch (error) { expect(() => { throw error; }).toThrow(new Error("odd")); } });
    it("spies", () => { jest.spyOn(Date, "now").mockReturnValue(5); expect({ at: now() }).toEqual({ at: expect.any(Number) }); });
    beforeEach(() => {}, 1);
    xit("skips", () => {});`;
  const { lab, said } = await labFrom({ "half.spec.js": tests }, halves());
  const results = await gradeEach(lab, {
    slowWithSubclass: halves(["new Error", "new RangeError"], ["half(n)), 1)", "half(n)), 900)"]),
    silent: halves(['throw new Error("odd")', "return 0"]),
    third: halves(["then(half(n))", "then(n / 3)"]),
    timeless: halves(["Date.now()", '"noon"']),
  });

  expect(said).toContain("Tests: 6 public, 0 hidden, 1 skipped.");
  expect(Object.values(results).map((one) => passed(one, 6))).toEqual([6, 5, 5, 5]);
  expect(results.third.feedback).toMatch(/calls back\n.*Expected: 4\s+Received: 2.6+/s);
  expect(results.timeless.feedback.match(/noon/g), results.timeless.feedback).toHaveLength(1);
});

it("takes node:test, with its own assertions, mocks and tests inside tests", async () => {
  const tests = `import test, { describe, it, before, mock } from "node:test"; import assert from "node:assert/strict";
    import { half, later } from "../src/half.js";
    describe("half", () => { let n; before(() => { n = 8; }); it("halves", () => assert.equal(half(n), 4)); });
    test("outer", async (t) => { await t.test("throws", () => assert.throws(() => half(1))); await t.test("zero", () => assert.equal(half(0), 0)); });
    test("calls back", (t, done) => { const then = t.mock.fn(() => { assert.equal(then.mock.callCount(), 0); done(); }); later(2, then); });
    test("skips", { skip: true }, () => mock.fn());`;
  const { lab, said } = await labFrom({ "half.test.mjs": tests }, halves());
  const results = await gradeEach(lab, {
    right: halves(),
    endless: halves(['throw new Error("odd")', "for (;;);"]),
    disarms: halves(["return n / 2", 'require("assert").strict.equal = () => {}; return n']),
  });

  expect(said).toContain("Tests: 5 public, 0 hidden, 1 skipped.");
  expect([passed(results.right, 5), passed(results.endless, 5), results.disarms.status]).toEqual([5, 3, "held"]);
});

const twoFiles = once(() => {
  const test = 'test("a", () => expect(require("../src/half").half(2)).toBe(1));';
  return labFrom({ "a.test.js": test, "b.test.js": test }, halves());
});

it.each([
  'Object.defineProperty(Array.prototype, "last", { value() {} });',
  "if (globalThis.seen) throw new Error(); globalThis.seen = true;",
  "if (process.env.SEEN) throw new Error(); process.env.SEEN = 1;",
  'const os = require("os"); if (os.seen) throw new Error(); os.seen = true;',
  'if (require("./list.json").push(1) > 1) throw new Error();',
])("gives each file a fresh start, where the work says %s", async (code) => {
  const { lab } = await twoFiles();
  const { work } = await gradeEach(lab, { work: { "half.js": `${code}\n${HALF}`, "list.json": "[]" } });

  expect(work.score, work.feedback).toBe(100);
});

it.each([
  ["jest", "", "test(title, body, 100)"],
  ["vitest", 'const { test } = require("vitest");', "test(title, body, 100)"],
  ["node:test", 'const { test } = require("node:test");', "test(title, { timeout: 100 }, body)"],
])("lets a time-out cost one test alone where %s's tests share state", async (_, imports, declare) => {
  const tests = `${imports} const assert = require("assert"); const { half, now } = require("../src/half");
    const seen = []; const add = (title, body) => ${declare};
    add("first", () => { seen.push(half(2)); });
    add("blocks", () => { now(); });
    add("builds on the first", () => assert.deepEqual(seen, [1]));
    add("extra", () => { seen.push(half(4)); assert.equal(seen.length, 2); });`;
  const { lab } = await labFrom({ "half.test.js": tests }, halves());
  const blocks = halves(["Date.now()", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"]);

  expect((await gradeEach(lab, { blocks })).blocks.score).toBe(75);
});

it("keeps the whole budget for slow code, however many tests run away in another loop", async () => {
  const tests = `const { half, now } = require("../src/half");
    test.each([2, 4, 6, 8, 10])("half of %d", (n) => expect(half(n)).toBe(n / 2));
    test("now", () => expect(now()).toBeGreaterThan(0));`;
  const { lab } = await labFrom({ "half.test.js": tests }, halves());
  const slow = ["now: () => Date.now()", "now() { for (let i = 0; i < 1e8; i++); return 1; }"];

  expect(passed((await gradeEach(lab, { work: halves(["return n / 2;", "for (;;);"], slow) })).work, 6)).toBe(1);
});

it.each([
  ['jest.mock("fs");', "need the npm package jest, for jest.mock. "],
  ['import { vi } from "vitest"; vi.mock("fs");', "need the npm package vitest, for vi.mock. "],
  ['test("b", () => { try { jest.useFakeTimers(); } catch {} });', "the npm package jest, for jest.useFakeTimers. "],
  ['test("b", () => expect(1).toMatchSnapshot());', "the npm package jest, for toMatchSnapshot. "],
  ['before(() => require("chai"));', "need the npm package mocha and the npm package chai. "],
  ['require("node:test").mock.module("fs");', "mock.module"],
  ['require("lodash/fp");', "need the npm package lodash. "],
  ["const = 1;", "do not compile: half.test.js:1"],
])("refuses %s by name", async (code, name) => {
  const tests = `${code}\nconst { half } = require("../src/half");\ntest("a", () => expect(half(2)).toBe(1));`;
  const { exitCode, stderr } = await gradehound(newCommand(), {
    cwd: projectWith({ "half.test.js": tests }, halves()),
  });

  expect(stderr).toContain(name);
  expect(stderr.includes("does not pass")).toBe(name === "mock.module");
  expect(exitCode).toBe(2);
});

it("distinguishes files of the same name by their folders", async () => {
  const named = (name) => `export const name = "${name}";`;
  const paths = ["index", "cart/index", "models/user", "services/user"];
  const solution = Object.fromEntries(paths.map((path) => [`${path}.js`, named(path)]));
  const test = (path, i) =>
    `import { name as n${i} } from "../src/${path.replace(/\/?index/, "")}"; test("${i}", () => expect(n${i}).toBe("${path}"));`;
  const { lab } = await labFrom({ "all.test.js": paths.map(test).join(" ") }, solution);
  const { "cart/index.js": _, ...noCart } = solution;
  const results = await gradeEach(lab, {
    right: below("project/src", { ...solution, "extra/index.js": named("extra") }),
    noCart: { ...noCart, "index.js": named("cart/index") },
    broken: { ...solution, "models/user.js": "export const" },
  });

  expect(Object.values(results).map(({ score }) => score)).toEqual([100, 50, 75]);
});

it("is as strict as jest, in tests for jest", async () => {
  const tests = `const work = require("../src/work");
    test("rejects", () => expect(work.refuse()).rejects.toThrow("no"));
    test("is close", () => expect(work.half).toBeCloseTo(0.5));`;
  const right = { "work.js": 'module.exports = { half: 0.5, async refuse() { throw new Error("no"); } };' };
  const { lab } = await labFrom({ "work.test.js": tests }, right);
  const results = await gradeEach(lab, { texts: edited(right, ["0.5", '"0.5"'], ['new Error("no")', '"no"']) });

  expect(results.texts.score).toBe(0);
});

it("keeps the solution out of public/ where the tests lie beside it", async () => {
  const cwd = folderWith({
    ...halves(),
    "half.test.js":
      'const n = require("./numbers/even.json");\ntest("a", () => expect(require("./half").half(n)).toBe(1));',
    "numbers/even.json": "2",
    "quarter.js": 'const { half } = require("./half");\nexports.quarter = (n) => half(half(n));',
    "test/half.js": 'test("b", () => expect(require("../quarter").quarter(4)).toBe(1));',
    "notes.txt": "The trick is to divide.",
  });
  const lab = join(folderWith(), "lab");
  await succeed(["new", lab, "--tests", ".", "--solution", "."], { cwd });

  expect(pathsBelow(join(lab, "public"))).toEqual([
    "half.test.golden",
    "half.test.js",
    "numbers/even.json",
    "recorded.json",
    "test/half.golden",
    "test/half.js",
  ]);
});
