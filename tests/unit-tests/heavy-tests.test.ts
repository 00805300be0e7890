import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "es-toolkit";
import { expect, it } from "vitest";
import { copyOf } from "../authoring/folders.ts";
import { gradeEach } from "../grading/grading.ts";
import { edited, hasJars, JUNIT4, labFrom, passed } from "./projects.ts";

const eachTest = (write) =>
  [...range(-11, 0), 1_100_000].map((n, i) => write(`test_${String(i).padStart(2, "0")}`, n, Math.abs(n))).join("\n");

const LABS = {
  python: {
    tests: {
      "test_walk.py": `from walk import steps\n${eachTest((name, n, all) => `def ${name}(): assert steps(${n}) == ${all}`)}`,
    },
    solution: { "walk.py": "def steps(n):\n    at = 0\n    while at != abs(n): at += 1\n    return at\n" },
  },
  javascript: {
    tests: {
      "walk.test.js": `const { steps } = require("../src/walk");
        ${eachTest((name, n, all) => `test("${name}", () => expect(steps(${n})).toBe(${all}));`)}`,
    },
    solution: {
      "walk.js": "exports.steps = (n) => {\n  let at = 0;\n  while (at !== Math.abs(n)) at++;\n  return at;\n};\n",
    },
  },
  java: {
    tests: {
      "WalkTest.java": `import org.junit.*;
        @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING) public class WalkTest {
        ${eachTest((name, n, all) => `@Test public void ${name}() { Assert.assertEquals(${all}, Walk.steps(${n})); }`)} }`,
    },
    solution: {
      "Walk.java":
        "class Walk { static long steps(int n) {\n long at = 0;\n while (at != Math.abs(n)) at++;\n return at; } }",
    },
    libraries: [JUNIT4],
  },
};

it.for(Object.keys(LABS))(
  "stops a loop early in light tests of %s, and lets a heavy test go through that loop",
  async (language, { skip }) => {
    const { tests, solution, libraries } = LABS[language];
    if (libraries && !hasJars) skip();
    const lab = copyOf((await labFrom(tests, solution, libraries)).lab);
    const settings = JSON.parse(readFileSync(join(lab, "assignment.json"), "utf8"));
    writeFileSync(join(lab, "assignment.json"), JSON.stringify({ ...settings, limits: { seconds: 0.5 } }));
    const { work } = await gradeEach(lab, {
      work: edited(solution, [language === "python" ? "abs(n)" : "Math.abs(n)", "n"]),
    });

    expect([work.status, passed(work, 12)]).toEqual(["graded", 1]);
    expect(work.feedback).toMatch(/walk\.\w+:3/i);
    expect(work.feedback).not.toMatch(/seconds/);
  },
);
