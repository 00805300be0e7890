import { beforeAll, describe, expect, it } from "vitest";
import { describeChange } from "../../../harness/views/near-misses.ts";
import { edited, hasJars, JUNIT4 } from "../../unit-tests/projects.ts";
import { gradeClass, javaMain, lab } from "../grading.ts";
import { labWithoutReference } from "./without-reference.ts";

const TESTS = {
  "test_shelf.py": `import unittest
from shelf import *

class T(unittest.TestCase):
    def test_between(self):
        self.assertEqual([between([4, 9, 2], 2, 4), between([7, 1], 0, 5), between([3, 5, 8, 6], 5, 8)], [2, 1, 3])
    def test_has(self):
        self.assertEqual([has([1, 2, 5], 5), has([3, 3], 4), has([2, 4, 6], 2)], [True, False, True])
    def test_spread(self):
        self.assertEqual([spread([1, 9]), spread([5, 3, 4]), spread([])], [8, 2, 0])
`,
};
const GUARD = "    if len(items) == 0:\n        return 0\n";
const HAS = "    for item in items:\n        if item == wanted:\n            return True\n    return False\n";
const SOLUTION = {
  "shelf.py": `def between(items, low, high):
    count = 0
    for item in items:
        if low <= item <= high:
            count += 1
    return count

def has(items, wanted):
${HAS}
def spread(items):
${GUARD}    items = list(items)
    items.sort()
    return items[-1] - items[0]
`,
};
const STRICT = ["low <= item <= high", "low < item < high"];
const EARLY = ["True\n    return False", "True\n        else:\n            return False"];

const SLIPS = {
  "both ends of a chain of comparisons": [[STRICT], 'shelf.py:4: "if low < item < high:" to "if low <= item <= high:"'],
  "a name that is not defined": [[["return count", "return total"]], 'shelf.py:6: "return total" to "return count"'],
  "an else that ends a loop early": [
    [EARLY],
    'shelf.py:13: move "return False" after the statement that starts on line 9',
  ],
  "two statements that are indented too far": [
    [
      ["    items = list(items)\n", ""],
      ["    items.sort()\n    return", "        items.sort()\n        return"],
    ],
    'shelf.py:17: move "items.sort() ↵ return items[-1] - items[0]" after the statement that starts on line 15',
  ],
  "a statement too many, which is all of its block": [
    [["count += 1\n", "count += 1\n        else:\n            return -1\n"]],
    'shelf.py:7: "return -1" to "pass"',
  ],
  "no case for an empty list": [
    [[GUARD, ""]],
    'shelf.py:15: "items = list(items)" to "if len(items) == 0: return 0 ↵ items = list(items)"',
  ],
  "None for an empty list": [[["return 0", "return None"]], 'shelf.py:16: "return None" to "return 0"'],
  "a list compared with a tuple": [
    [["len(items) == 0", "items == ()"]],
    'shelf.py:15: "if items == ():" to "if len(items) == 0:"',
  ],
  "the result of sort": [
    [["items.sort()", "items = items.sort()"]],
    'shelf.py:18: "items = items.sort()" to "items.sort()"',
  ],
};

describe("with no right solution to borrow from, as in a student's check", () => {
  let reports = {};
  beforeAll(async () => {
    reports = await gradeClass(await labWithoutReference(TESTS, SOLUTION), {
      ...Object.fromEntries(Object.entries(SLIPS).map(([name, [edits]]) => [name, edited(SOLUTION, ...edits)])),
      unfinished: edited(SOLUTION, STRICT, [HAS, "    pass\n"], ["items[-1] -", "items[-1] +"]),
    });
  });

  it.each(Object.entries(SLIPS))("finds %s", (name, [, change]) => {
    expect(reports[name].nearMiss?.changes.map(describeChange)).toEqual([change]);
  });

  it("finds a slip in each of two functions, beside one that is not begun", () => {
    const { suspects, nearMiss, feedback } = reports.unfinished;

    expect([suspects.map(({ line }) => line), nearMiss]).toEqual([[4, 16], undefined]);
    expect(feedback).toMatch(/Other\s+checks\s+fail\s+even\s+then/);
  });
});

it.runIf(hasJars)("finds what a Java method should return for an empty array", async () => {
  const tests = {
    "WordsTest.java": `import static org.junit.Assert.*;
public class WordsTest {
  @org.junit.Test public void none() { assertEquals("", Words.last(new String[] {})); }
  @org.junit.Test public void one() { assertEquals("a", Words.last(new String[] {"a"})); }
  @org.junit.Test public void three() { assertEquals("c", Words.last(new String[] {"be", "a", "c"})); }
}`,
  };
  const guard = 'if (words.length == 0) return "";';
  const solution = {
    "Words.java": `public class Words {
  public static String last(String[] words) {
    ${guard}
    return words[words.length - 1];
  }
}`,
  };
  const { unguarded, withNull } = await gradeClass(await labWithoutReference(tests, solution, [JUNIT4]), {
    unguarded: edited(solution, [guard, ""]),
    withNull: edited(solution, ['""', "null"]),
  });

  for (const { nearMiss } of [unguarded, withNull])
    expect(nearMiss?.changes.map(describeChange)).toEqual([expect.stringContaining('return ""')]);
});

describe("a Java program with a variable that is declared with no value", () => {
  const fee = (cap = "if (fee > 15) fee = 15; if (n % 2 == 0) fee -= 1; if (n % 3 == 0) fee -= 2;", label = "Fee: ") =>
    javaMain(`int fee;\nif (n < 3) fee = 3; else fee = 2 * n;\n${cap}\nSystem.out.println("${label}" + fee);`);
  let reports = {};
  beforeAll(async () => {
    const reference = `const n = Number(require("fs").readFileSync(0, "utf8"));
      console.log("Fee:", Math.min(15, n < 3 ? 3 : 2 * n) - (n % 2 ? 0 : 1) - (n % 3 ? 0 : 2));`;
    const cases = [1, 2, 3, 5, 6, 8, 9, 12, 18, 24].map((n) => [`public/${n}.in`, `${n}\n`]);
    reports = await gradeClass(await lab(reference, Object.fromEntries(cases)), {
      chained: fee("if (fee > 15) fee = 15; else if (n % 2 == 0) fee -= 1; else if (n % 3 == 0) fee -= 2;"),
      worded: fee(undefined, "Your total fee: "),
      divides: fee("fee /= n - n;"),
      dividesToo: fee("n /= n - n;"),
      indexes: fee("fee = args[n].length();"),
    });
  });

  it("has each else taken out of a chain that assigns to it", () => {
    expect(reports.chained.nearMiss?.changes.map(({ to }) => to)).toEqual([expect.not.stringContaining("else")]);
  });

  it("is told of a wrong phrase as a whole", () => {
    expect(reports.worded.clues[0].text).toContain('has "Your total fee: " in place of "Fee: "');
  });

  it("is grouped with one that crashes with the same exception, and with no other", () => {
    expect(reports.divides.unexplained).toEqual(reports.dividesToo.unexplained);
    expect(reports.divides.unexplained).not.toEqual(reports.indexes.unexplained);
  });
});
