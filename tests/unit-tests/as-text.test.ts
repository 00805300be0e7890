import { join } from "node:path";
import { expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { gradeEach } from "../grading/grading.ts";
import { projectUsing } from "./packages.ts";
import { below, labFrom, newCommand } from "./projects.ts";

const sum = (body) => ({
  "sum.js": `function sum(n, same = (x) => x) { ${body} }\nif (typeof module === "object") exports.sum = sum;\n`,
});
const SOLUTION = sum("return (n * (n + 1)) / 2;");
const WORKS = {
  looping: sum("let all = 0; while (n > 0) all += n--; return all;"),
  untidy: sum(`return (n * (n + 1)) / 2; /* write code here${".".repeat(40)} */`),
};

const START = `const assert = require("node:assert"), { sum } = require("../src/sum");
const source = require("fs").readFileSync(require("path").join(__dirname, "../src/sum.js"), "utf8");`;
const READING = `${START}
it("has no placeholder", () => assert.doesNotMatch(sum.toString(), /write code here|gradehound/) ?? sum(1));
it("has short lines", () => assert.ok(source.split("\\n").every((line) => line.length < 100)));`;
const RUNNING = `${START}
it("adds", () => assert.equal(require("vm").runInNewContext(source + "sum(3)"), 6));`;

const scoresOn = async (lab) => Object.values(await gradeEach(lab, WORKS)).map(({ score }) => score);

it("shows tests the work's files and functions as they were written, on the quick runner", async () => {
  const reloads = `it("reloads", () => { delete require.cache[require.resolve("../src/sum")]; assert.notEqual(require("../src/sum").sum, sum); });`;
  const onNode = (tests) => ({ "sum.test.js": `const { it } = require("node:test"); ${tests}` });
  const [reading, running] = await Promise.all(
    [READING, `${RUNNING}\n${reloads}`].map((tests) => labFrom(onNode(tests), SOLUTION)),
  );

  expect([await scoresOn(reading.lab), await scoresOn(running.lab)]).toEqual([
    [100, 0],
    [100, 100],
  ]);
});

it("does so under the instructor's own framework", async () => {
  const cwd = projectUsing(["mocha", "chai"], { ...below("src", SOLUTION), "test/sum.js": READING });
  await succeed(newCommand(["node_modules"]), { cwd });

  const { endless } = await gradeEach(join(cwd, "lab"), { endless: sum("for (;;);") });

  expect(await scoresOn(join(cwd, "lab"))).toEqual([100, 0]);
  expect(endless.feedback).toMatch(/sum\.js:1: .*never to end/);
});
