/** Small tests on which frameworks differ, or on which an imitation could. Many fail by design. */

export const WORK = `class Queue { constructor() { this.items = []; } }
exports.Queue = Queue;
exports.add = (a, b) => a + b;
exports.thrower = (what) => () => { throw what; };`;

const each = (bodies) => bodies.map((body, i) => `it("case ${i}", async () => { ${body} });`);

/** Both jest and vitest have these, and do not always agree. MOCKS stands for `jest` or `vi`. */
const MATCHERS = each([
  "expect(add(1, 2)).toBe(3)",
  "expect(add(0.1, 0.2)).toBe(0.3)",
  "expect(add(0.1, 0.2)).toBeCloseTo(0.3)",
  'expect("0.3").toBeCloseTo(0.3)',
  "expect(-0).toBe(0)",
  "expect(-0).toEqual(0)",
  "expect(new Set([4, 5])).toHaveLength(2)",
  "expect(new Map()).toHaveLength(0)",
  "expect(null).not.toHaveLength(3)",
  "expect(add).toHaveLength(2)",
  "expect(new Set([4])).toContain(4)",
  "expect([4].values()).toContain(4)",
  'expect("450").toContain(5)',
  "expect(null).not.toContain(5)",
  "expect(45).not.toContain(6)",
  "expect({ 0: 4, length: 1 }).toContain(4)",
  "expect(new Set([[4]])).toContainEqual([4])",
  "expect(450).toMatch(/5/)",
  'expect("7").toBeGreaterThan(6)',
  "expect(7n).toBeGreaterThan(6)",
  'expect("seven").toBeNaN()',
  "expect(undefined).not.toBeNaN()",
  "expect(new Queue()).toEqual({ items: [] })",
  "expect(new Queue()).toStrictEqual({ items: [] })",
  "expect([, 1]).toStrictEqual([undefined, 1])",
  "expect({ a: undefined }).toEqual({})",
  'expect("text").toMatchObject({})',
  "expect(null).toMatchObject({})",
  'expect(null).not.toHaveProperty("a")',
  'expect({ a: [{ b: 1 }] }).toHaveProperty("a[0].b", 1)',
  'expect(new SyntaxError("x")).toEqual(new RangeError("x"))',
  'expect("xy".match(/y/)).toEqual(["y"])',
  "expect(new Map([[1, 2]])).toEqual(new Map([[1, 3]]))",
  "expect({ n: 1 }).toEqual({ n: expect.any(Number) })",
  "expect([1, 2]).toEqual(expect.not.arrayContaining([2]))",
  'expect(thrower("no")).toThrow("no")',
  'expect(thrower("no")).toThrow(Error)',
  'expect(thrower({ message: "no" })).toThrow("no")',
  'expect(thrower(undefined)).toThrow("no")',
  'expect(thrower(new RangeError("no"))).toThrow(new Error("no"))',
  'expect(thrower(new Error("no"))).toThrow({ message: "no" })',
  'expect(thrower(new Error("no"))).toThrow(new Error("no", { cause: 1 }))',
  'expect(thrower(new Error("no"))).toThrow("")',
  "expect(5).not.toThrow()",
  'await expect(Promise.reject("no")).rejects.toThrow("no")',
  'await expect(async () => thrower(new Error("no"))()).rejects.toThrow("no")',
  "await expect(5).resolves.toBe(5)",
  "await expect(async () => 5).resolves.toBe(5)",
  "expect.assertions(2); expect(1).toBe(1)",
  "expect.hasAssertions()",
  "expect(expect.getState().currentTestName).toMatch(/^case \\d+$/)",
  "const f = MOCKS.fn(() => 5); f.mockReset(); expect(f()).toBe(5)",
  "const f = MOCKS.fn(() => 5); f.mockRestore(); expect(f()).toBeUndefined()",
  'const o = { f: () => 5 }; MOCKS.spyOn(o, "f"); MOCKS.resetAllMocks(); expect(o.f()).toBe(5)',
  "const Made = MOCKS.fn().mockImplementation(() => ({ n: 5 })); expect(new Made().n).toBe(5)",
  "const f = MOCKS.fn(); f(1); f(2); expect(f).toHaveBeenNthCalledWith(2, 2)",
  "const f = MOCKS.fn().mockResolvedValueOnce(5); expect([await f(), f()]).toEqual([5, undefined])",
]);

const STRUCTURE = [
  'it.each([[1, 2]])("row only %i", (a, b) => expect(add(a, b)).toBe(3));',
  'it.each([[1]])("default parameter %i", (a, b = 4) => expect(add(a, b)).toBe(5));',
  'it.each([[1, 2]])("rest of row %i", (...row) => expect(row).toEqual([1, 2]));',
  'it.each([[1, 2], 3])("mixed rows %#", (row) => expect(row).not.toBe(1));',
  'it.each([{ n: 1 }, { n: 2 }])("object $n", ({ n }) => expect(n).toBe(1));',
  'it.skip("skipped", () => expect(1).toBe(2));',
  'it.todo("to do");',
  'it("returns a value", () => 5);',
  'it("rejects unheard", async () => { Promise.reject(new Error("no")); await new Promise((end) => setTimeout(end, 5)); });',
  `describe("hooks", () => { const log = []; beforeEach(() => { log.push("b"); }); afterEach(() => { log.push(1); }); afterEach(() => { log.push(2); });
    it("first", () => {}); it("in their order", () => expect(log).toEqual(["b", 1, 2, "b"])); });`,
  'describe("broken before each", () => { beforeEach(thrower(new Error("no"))); it("after a broken hook", () => {}); });',
  'describe("broken after each", () => { afterEach(thrower(new Error("no"))); it("before a broken hook", () => {}); });',
  'describe("broken before all", () => { beforeAll(thrower(new Error("no"))); it("never begun", () => {}); });',
  'describe("broken after all", () => { afterAll(thrower(new Error("no"))); it("ended before", () => {}); });',
  'describe("all skipped", () => { beforeAll(thrower(new Error("no"))); it.skip("not even its hook", () => {}); });',
];

const ONLY = `describe.only("chosen", () => { it.only("chosen twice", () => {}); it("chosen once", () => {}); });
it("not chosen", () => {});`;

const REQUIRE = 'const { add, Queue, thrower } = require("../src/work.js");';
const FROM_VITEST = `import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import work from "../src/work.js"; const { add, Queue, thrower } = work;`;

const file = (...lines) => lines.flat().join("\n");

export const SUITES = {
  jest: {
    "a.test.js": file(REQUIRE, MATCHERS, STRUCTURE, [
      'beforeEach(function () { this.n = 5; }); it("shares this", function () { expect(this.n).toBe(5); });',
      'it("calls back", (done) => { setTimeout(done, 1); });',
      'it("calls back with an error", (done) => { done("no"); });',
      'it("calls back twice", (done) => { done(); done(); });',
      'it("calls back and promises", async (done) => { done(); });',
      'it.each([[1]])("calls back after its row %i", (n, done) => { done(); });',
      'it.failing("is to fail", () => expect(1).toBe(2));',
      'it.failing("is to fail, and does not", () => {});',
      'it.concurrent("beside others", async () => expect(1).toBe(1));',
      'it("has a message", () => expect(1, "why").toBe(1));',
    ]).replaceAll("MOCKS", "jest"),
    "only.test.js": file(REQUIRE, ONLY),
    "retry.test.js":
      'jest.retryTimes(1); let n = 0; it("second time", () => expect(++n).toBe(2)); it("no time", () => expect(1).toBe(2));',
  },
  vitest: {
    "a.test.js": file(FROM_VITEST, MATCHERS, STRUCTURE, [
      'let tries = 0; it("is tried again", { retry: 1 }, () => expect(++tries).toBe(2));',
      'let runs = 0; it("is repeated", { repeats: 1 }, () => expect(++runs).toBe(1));',
      'it.fails("is to fail", () => expect(1).toBe(2));',
      'it.for([[1, 2]])("for %i", ([a, b], { expect }) => expect(add(a, b)).toBe(3));',
      'it("skips itself", ({ skip }) => { skip("why"); throw new Error("no"); });',
      'it("hears of failure", ({ onTestFailed }) => { onTestFailed(() => {}); });',
      'it("is soft", () => { expect.soft(1).toBe(2); });',
      'it("in chai\'s words", () => expect([1]).to.have.lengthOf(1));',
      'it.extend({ n: 5 })("has a fixture", ({ n }) => expect(n).toBe(5));',
      'it("is slower than its time-out allows the clock", () => new Promise((end) => setTimeout(end, 5)), 60000);',
    ]).replaceAll("MOCKS", "vi"),
    "only.test.js": file(FROM_VITEST, ONLY),
  },
  mocha: {
    "a.test.js": file(REQUIRE, 'const { expect, assert } = require("chai");', [
      ...each([
        "expect(add(1, 2)).to.equal(3)",
        "expect([1]).to.equal([1])",
        "expect(new Queue()).to.eql({ items: [] })",
        "expect(new Set([1])).to.have.lengthOf(1)",
        'expect(thrower("no")).to.throw("no")',
        'assert.equal("1", 1)',
        'assert.strictEqual("1", 1)',
        'throw "no"',
      ]),
      'it("is pending");',
      'it("skips itself", function () { this.skip(); });',
      'it("calls back", function (done) { this.timeout(60000); setTimeout(done, 1); });',
      'it("calls back with an error", (done) => done(new Error("no")));',
      'it("throws in a timer", (done) => { setTimeout(thrower(new Error("no")), 1); });',
      'let tries = 0; it("is tried again", function () { this.retries(1); expect(++tries).to.equal(2); });',
      'context("context", function () { before(function () { this.n = 5; }); specify("shares this", function () { expect(this.n).to.equal(5); }); });',
      'describe("broken before", () => { before(thrower(new Error("no"))); it("never begun", () => {}); });',
      'describe("broken after each", () => { afterEach(thrower(new Error("no"))); it("ended before", () => {}); it("left out", () => {}); });',
      'describe("order", () => { const log = []; describe("inner", () => it("runs last", () => expect(log).to.eql([1]))); it("runs first", () => log.push(1)); });',
    ]),
  },
  "node:test": {
    "a.test.js": file(REQUIRE, [
      'const { after, before, beforeEach, describe, it, mock, test } = require("node:test"); const assert = require("node:assert");',
      ...each([
        'assert.equal(add(1, 2), "3")',
        'assert.strictEqual(add(1, 2), "3")',
        "assert.deepStrictEqual(new Queue(), { items: [] })",
        'assert.throws(thrower("no"), /no/)',
        "const f = mock.fn(); f(); assert.equal(f.mock.callCount(), 1)",
        'throw "no"',
      ]),
      'test("has no body");',
      'test("is skipped", { skip: true }, () => assert.fail());',
      'test("skips itself", (t) => { t.skip(); });',
      'test("keeps its plan", (t) => { t.plan(1); t.assert.ok(1); });',
      'test("breaks its plan", (t) => { t.plan(2); t.assert.ok(1); });',
      'test("calls back", (t, done) => { setTimeout(done, 1); });',
      'test("calls back with an error", (t, done) => { done(new Error("no")); });',
      'test("calls back and promises", async (t, done) => { done(); });',
      'test("rejects unheard", async () => { Promise.reject(new Error("no")); await new Promise((end) => setTimeout(end, 5)); });',
      'test("throws later", () => { setTimeout(thrower(new Error("no")), 20); });',
      'test("is its neighbour", () => new Promise((end) => setTimeout(end, 60)));',
      'test("has hooks", async (t) => { let n = 0; t.beforeEach(() => n++); await t.test("first inside", () => assert.equal(n, 1)); await t.test("second inside", () => assert.equal(n, 1)); });',
      'test("fakes time", (t) => { t.mock.timers.enable({ apis: ["setTimeout"] }); let n = 0; setTimeout(() => n++, 9); t.mock.timers.tick(9); assert.equal(n, 1); });',
      'describe("named", (suite) => { it("knows its suite", () => assert.equal(suite.name, "named")); });',
      'describe("outer hooks", () => { let n = 0; beforeEach(() => n++); it("reach inside", async (t) => { await t.test("child", () => {}); assert.equal(n, 2); }); });',
      'describe("broken before", () => { before(thrower(new Error("no"))); it("never begun", () => {}); });',
    ]),
  },
};
