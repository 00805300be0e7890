/** Tests whose names are not those of the solution's run. */
import { describe, expect, it } from "vitest";
import { gradeEach } from "../grading/grading.ts";
import { edited, hasJars, JUNIT4, labFrom, passed } from "./projects.ts";

const LABS = {
  pytest: {
    tests: {
      "test_lab.py": `import pytest, time
from lab import SIDES, opposite
@pytest.mark.parametrize("side", SIDES)
def test_turns(side): assert opposite(side) != side
@pytest.mark.parametrize("now", [time.time_ns()])
def test_returns(now): assert opposite(opposite(SIDES[0])) == SIDES[0]`,
    },
    solution: { "lab.py": 'SIDES = ["L", "R"]\ndef opposite(side): return SIDES[1] if side == SIDES[0] else SIDES[0]' },
  },
  vitest: {
    tests: {
      "lab.test.js": `import { describe, expect, it } from "vitest";
import { SIDES, opposite } from "../src/lab.js";
describe("turns", () => it.each(SIDES)("%s", (side) => expect(opposite(side)).not.toBe(side)));
describe("returns", () => it.each([SIDES[0]])("to %s", (side) => expect(opposite(opposite(side))).toBe(side)));`,
    },
    solution: {
      "lab.js":
        'export const SIDES = ["L", "R"];\nexport const opposite = (side) => (side == SIDES[0] ? SIDES[1] : SIDES[0]);',
    },
  },
  "JUnit 4": {
    jars: [JUNIT4],
    tests: {
      "LabTest.java": `import org.junit.*; import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class) public class LabTest {
  @Parameterized.Parameters(name = "{0}") public static Object[] sides() { return Lab.SIDES; }
  @Parameterized.Parameter public String side;
  @Test public void turns() { Assert.assertNotEquals(side, Lab.opposite(side)); } }`,
      "BackTest.java": `public class BackTest { @org.junit.Test public void returns() {
  org.junit.Assert.assertEquals(Lab.SIDES[0], Lab.opposite(Lab.opposite(Lab.SIDES[0]))); } }`,
    },
    solution: {
      "Lab.java": `class Lab { static final String[] SIDES = {"L", "R"};
  static String opposite(String side) { return side == SIDES[0] ? SIDES[1] : SIDES[0]; } }`,
    },
  },
};

describe.each(Object.keys(LABS).filter((name) => hasJars || !LABS[name].jars))("under %s", (name) => {
  it("tests that are named for the work's own constants earn their marks, unless they fail or are missing", async () => {
    const { tests, solution, jars } = LABS[name];
    const words = edited(solution, ['"L", "R"', '"left", "right"']);
    const { right, wrong, fewer } = await gradeEach((await labFrom(tests, solution, jars)).lab, {
      right: words,
      wrong: edited(words, ["SIDES[1]", "SIDES[0]"]),
      fewer: edited(words, [', "right"', ""], ["SIDES[1]", '"right"']),
    });

    expect([right, wrong, fewer].map((report) => passed(report, 3))).toEqual([3, 2, 2]);
    expect(wrong.feedback).not.toContain("fewer tests");
    expect(wrong.feedback).toMatch(/turns.{1,3}left/);
    expect(fewer.feedback).toContain("fewer tests");
  });
});

it("tells apart the tests to which a conftest.py gives one name", async () => {
  const tests = {
    "conftest.py": "def pytest_itemcollected(item): item._nodeid = item.obj.__doc__",
    "test_lab.py": `from lab import add
def test_one():
    "adds"
    assert add(1, 2) == 3
def test_zero():
    "adds"
    assert add(1, 0) == 1`,
  };
  const { lab } = await labFrom(tests, { "lab.py": "def add(a, b): return a + b" });
  const { half } = await gradeEach(lab, { half: { "lab.py": "def add(a, b): return a" } });

  expect(half.score).toBe(50);
});

it.each([
  [
    "parameters that repeat",
    `import pytest
@pytest.mark.parametrize("n", [1, 1, 10, 2])
def test_digits(n): assert digits(n) == len(str(n))`,
  ],
  [
    "instances of one class",
    `import unittest
class DigitsTest(unittest.TestCase):
    def test_digits(self): assert digits(self.n) == len(str(self.n))
def load_tests(*_):
    cases = [DigitsTest("test_digits") for _ in range(4)]
    for case, n in zip(cases, [1, 2, 10, 3]): case.n = n
    return unittest.TestSuite(cases)`,
  ],
])("counts each of several tests with one name: %s", async (_, tests) => {
  const solution = { "lab.py": "def digits(n): return len(str(n))" };
  const { lab } = await labFrom({ "test_lab.py": `from lab import digits\n${tests}` }, solution);
  const { wrong } = await gradeEach(lab, { wrong: { "lab.py": "def digits(n): return 1" } });

  expect(wrong.score).toBe(75);
});

it("lets no other function's doctest stand in for one that is missing", async () => {
  const documented = (name) => `def ${name}():\n    """\n    >>> ${name}()\n    1\n    """\n    return 1\n`;
  const tests = { "test_lab.py": "import doctest, lab\ndef load_tests(*_): return doctest.DocTestSuite(lab)" };
  const { lab } = await labFrom(tests, { "lab.py": documented("a") + documented("b") });
  const { half } = await gradeEach(lab, { half: { "lab.py": documented("a") + documented("helper") } });

  expect(half.score).toBe(50);
});
