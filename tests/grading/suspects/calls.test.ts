import { describe, expect, it } from "vitest";
import { succeed } from "../../authoring/folders.ts";
import { edited, hasJars, JUNIT4, labFrom } from "../../unit-tests/projects.ts";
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
        /these pass all your cases:.*>= items.*\n.* differs on peak\(\[1, 1\]\)/s,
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

it("finds lines in work of several functions and files, and passes over a function that passes its tests", async () => {
  const tests = {
    "test_shop.py": `import unittest
from receipt import line_for
from stock import cheapest, price_of

class T(unittest.TestCase):
    def test_cheapest(self):
        self.assertEqual([cheapest([4, 2, 9]), cheapest([1, 7]), cheapest([8, 5, 6, 3])], [1, 0, 3])
    def test_line(self):
        self.assertEqual(line_for("tea"), "One tea costs 3.")
    def test_capitals(self):
        self.assertEqual(price_of("TEA"), 3)
`,
  };
  const solution = {
    "receipt.py":
      'from stock import price_of\n\ndef line_for(name):\n    return f"One {name} costs {price_of(name)}."\n',
    "stock.py": `def cheapest(prices):
    best = 0
    for i in range(len(prices)):
        if prices[i] < prices[best]:
            best = i
    return best

def price_of(name):
    name = name.lower()
    return {"tea": 3}[name]
`,
  };
  const lastOfTie = ["prices[i] <", "prices[i] <="];
  const { lab } = await labFrom(tests, solution);

  const { misworded, unlowered } = await gradeClass(lab, {
    misworded: edited(solution, lastOfTie, ["costs", "cost"]),
    unlowered: edited(solution, lastOfTie, ["    name = name.lower()\n", ""]),
  });

  expect(misworded.suspects).toEqual([{ file: "receipt.py", line: 4 }]);
  expect(unlowered.suspects).toEqual([{ file: "stock.py", line: 9 }]);
  expect(misworded.feedback + unlowered.feedback).not.toContain("cheapest");
});
