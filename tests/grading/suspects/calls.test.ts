import { describe, expect, it } from "vitest";
import { succeed } from "../../authoring/folders.ts";
import { hasJars, JUNIT4, labFrom } from "../../unit-tests/projects.ts";
import { gradeClass } from "../grading.ts";

/** The place of the first largest number, or -1. No test has two that are largest. */
const CASES = [
  [[3, 9, 4], 1],
  [[8, 2], 0],
  [[], -1],
  [[1, 2, 5, 7], 3],
];

const LABS = [
  {
    name: "Python",
    tests: {
      "test_peak.py": `import pytest\nfrom peak import peak\n\n@pytest.mark.parametrize("items,at", ${JSON.stringify(CASES)})\ndef test_peak(items, at):\n    assert peak(items) == at\n`,
    },
    work: ({ guard, sign }) => ({
      "peak.py": `def peak(items):\n    best = 0\n${guard ? "    if len(items) == 0:\n        return -1\n" : ""}    for i in range(len(items)):\n        if items[i] ${sign} items[best]:\n            best = i\n    return best\n`,
    }),
  },
  {
    name: "Java",
    jars: [JUNIT4],
    tests: {
      "PeakTest.java": `public class PeakTest {\n${CASES.map(([items, at], i) => `@org.junit.Test public void t${i}() { int[] items = {${items}}; org.junit.Assert.assertEquals(${at}, Peak.peak(items)); }`).join("\n")}\n}`,
    },
    work: ({ guard, sign }) => ({
      "Peak.java": `public class Peak { static int peak(int[] items) {\nint best = 0;\n${guard ? "if (items.length == 0) return -1;\n" : ""}for (int i = 0; i < items.length; i++) {\nif (items[i] ${sign} items[best]) best = i;\n}\nreturn best;\n} }`,
    }),
  },
  {
    name: "JavaScript",
    tests: {
      "peak.test.js": `import { expect, it } from "vitest";\nimport { peak } from "../src/peak.js";\nit.each(${JSON.stringify(CASES)})("peak %#", (items, at) => expect(peak(items)).toBe(at));`,
    },
    work: ({ guard, sign }) => ({
      "peak.js": `export function peak(items) {\nlet best = 0;\n${guard ? "if (items.length === 0) return -1;\n" : ""}for (let i = 0; i < items.length; i++) {\nif (items[i] ${sign} items[best]) best = i;\n}\nreturn best;\n}`,
    }),
  },
];

describe.each(LABS)("unit tests in $name", ({ tests, work, jars = [] }) => {
  it.skipIf(jars.length > 0 && !hasJars)(
    "give generated calls, which find a missing base case and wrong work with full marks",
    async () => {
      const right = work({ guard: true, sign: ">" });
      const { lab } = await labFrom(tests, right, jars);
      const works = { right, last: work({ guard: true, sign: ">=" }), unguarded: work({ guard: false, sign: ">" }) };

      const { last, unguarded, ...others } = await gradeClass(lab, works);

      expect([others.right.differsOn, last.score, last.counterexample]).toEqual([[], 100, "peak([1, 1])"]);
      expect([unguarded.score, unguarded.counterexample, unguarded.suspects.map(({ line }) => line)]).toEqual([
        75,
        "peak([])",
        [2],
      ]);
      expect(unguarded.feedback).toContain("Look at line 2");

      expect(await succeed(["verify", lab])).toMatch(
        /these pass all your cases:.*>= items.*\n.* is wrong on peak\(\[1, 1\]\)/s,
      );

      await succeed(["golden", lab, "--add", /--add (\w+)/.exec(last.stdout)[1]]);
      const again = await gradeClass(lab, works, {}, ["--no-search"]);
      expect([again.right.score, again.last.score]).toEqual([100, 80]);
    },
  );
});

it("holds nothing against work whose answers the tests accept, though they are not the solution's", async () => {
  const tests = {
    "test_evens.py": `import unittest\nfrom evens import evens\n\nclass T(unittest.TestCase):\n    def test_some(self):\n        self.assertCountEqual(evens([1, 2, 4, 7]), [2, 4])\n    def test_one(self):\n        self.assertCountEqual(evens([0, 3]), [0])\n`,
  };
  const evens = (order, test = "n % 2 == 0") => ({
    "evens.py": `def evens(items):\n    return [n for n in items${order} if ${test}]\n`,
  });
  const { lab } = await labFrom(tests, evens(""));

  const { reversed, slip } = await gradeClass(lab, {
    reversed: evens("[::-1]"),
    slip: evens("[::-1]", "n % 2 == 0 and n > 0"),
  });

  expect([reversed.score, reversed.counterexample]).toEqual([100, undefined]);
  expect([slip.score, slip.counterexample, slip.nearMiss?.score]).toEqual([50, undefined, 100]);
});
