import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { referenceWork } from "../../harness/authoring/samples.ts";
import { TestSessions } from "../../harness/grading/sessions/test-sessions.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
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

/** Some of the tests fail, so there can be no goldens. */
function labIn(project, packages) {
  const lab = join(project, "lab");
  mkdirSync(lab);
  cpSync(join(project, "test"), join(lab, "public"), { recursive: true });
  cpSync(join(project, "src"), join(lab, "reference/javascript"), { recursive: true });
  const settings = {
    ...{ version: 1, name: "lab", title: "Lab", kind: "tests", languages: ["javascript"], reference: "reference" },
    parts: [{ id: "work", title: "Work", entry: "work" }],
    rubric: [{ id: "all", title: "All", points: 100, groups: [{ id: "all", title: "All" }] }],
    libraries: packages.length > 0 ? ["../package.json"] : undefined,
    layout: { tests: "test", solution: "src" },
  };
  writeFileSync(join(lab, "assignment.json"), JSON.stringify(settings));
  return loadAssignment(lab);
}

const verdictsHere = (assignment) =>
  withWorkers(assignment, "if-available", async (workers) => {
    const sessions = new TestSessions(await workers.build(await referenceWork(assignment)));
    const replies = [];
    for (const { path } of assignment.tests.public)
      replies.push(
        ...(await sessions.session("", { steps: 1e6 }).ask([JSON.stringify({ visibility: "public", path })])),
      );
    await sessions.close();
    const results = replies.filter(({ text }) => text).map(({ text }) => JSON.parse(text));
    return results.map(({ title, outcome }) => [title.split(" > ").at(-1), outcome === "passed"]);
  });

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
