import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { labIn, verdictsHere } from "./no-goldens.ts";
import { projectUsing } from "./packages.ts";
import { below } from "./projects.ts";
import { SUITES, WORK } from "./verdicts.ts";

const likeJest = (text) =>
  JSON.parse(text).testResults.flatMap(({ assertionResults }) =>
    assertionResults.map(({ title, status }) => [title, status === "passed"]),
  );

/** Each framework's own command, and each test's title with whether it passed there. */
const OWN = {
  jest: {
    packages: ["jest"],
    args: ["node_modules/jest/bin/jest.js", "-i", "--json", "--no-cache", "test/"],
    read: likeJest,
  },
  vitest: {
    packages: ["vitest"],
    args: ["node_modules/vitest/vitest.mjs", "run", "--allowOnly", "--reporter=json", "--dir=test"],
    read: likeJest,
  },
  mocha: {
    packages: ["mocha", "chai"],
    args: ["node_modules/mocha/bin/mocha.js", "--reporter=json"],
    read(text) {
      const { tests, passes } = JSON.parse(text);
      return tests.map(({ title }) => [title, passes.some((one) => one.title === title)]);
    },
  },
  "node:test": {
    packages: [],
    args: ["--test-reporter=tap", "test/a.test.js"],
    read: (text) =>
      [...text.matchAll(/^ *(not )?ok \d+ - (.*?)( # SKIP)?\n(?!.*\n.*\n.*type: 'suite')/gm)].map(
        ([, not, title, skip]) => [title, !not && !skip],
      ),
  },
};

const passedAmong = (verdicts) => verdicts.flatMap(([title, hasPassed]) => (hasPassed ? title : [])).sort();

describe.each([
  ["jest", 85, [false, true]],
  ["vitest", 85, [false, true]],
  ["mocha", 18, [true]],
  ["node:test", 24, [false]],
])("tests for %s", (name, fewest, ways) => {
  let [own, assignment] = [];

  beforeAll(async () => {
    const { packages, args, read } = OWN[name];
    const cwd = projectUsing(packages, { ...below("test", SUITES[name]), "src/work.js": WORK });
    const env = { PATH: process.env.PATH };
    own = read((await execa(process.execPath, args, { cwd, env, extendEnv: false, reject: false })).stdout);
    assignment = labIn(cwd, packages);
  });

  it.each(ways)("get the verdicts of its own command, where runsPlain is %s", async (runsPlain) => {
    expect(own.length).toBeGreaterThanOrEqual(fewest);
    expect(new Set(own.map(([, hasPassed]) => hasPassed))).toEqual(new Set([true, false]));
    expect(passedAmong(await verdictsHere({ ...assignment, runsPlain }))).toEqual(passedAmong(own));
  });
});
