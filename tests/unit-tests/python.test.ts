import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { findPython } from "../../harness/languages/python/interpreter.ts";
import { succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { hasNamespaces } from "../sandbox/machines.ts";
import { edited, labFrom, passed } from "./projects.ts";

const SOLUTION = {
  "lab.py": `def total(numbers):
    result = 0
    for number in numbers:
        result += number
    return result


def smallest(numbers):
    if not numbers:
        raise ValueError("empty")
    return min(numbers)


def greet():
    print("Hello,", input("Name? "))


class Coin:
    def __init__(self, cents):
        self.cents = cents

    def __eq__(self, other):
        return self.cents == other.cents
`,
};

const UNITTEST = {
  "test_lab.py": `import io
import unittest
from unittest import mock

from lab import Coin, greet, smallest, total

NUMBERS = [3, 1, 2]


class LabTest(unittest.TestCase):
    def test_a_smallest(self):
        self.assertEqual(smallest(NUMBERS), 1)

    def test_b_total(self):
        self.assertEqual(total(NUMBERS), 6)

    def test_c_totals(self):
        for count in range(3):
            with self.subTest(count):
                self.assertEqual(total([2] * count), 2 * count)

    def test_d_empty(self):
        with self.assertRaises(ValueError):
            smallest([])

    def test_e_greets(self):
        with mock.patch("builtins.input", return_value="you"), mock.patch("sys.stdout", io.StringIO()) as out:
            greet()
        self.assertEqual(out.getvalue(), "Hello, you\\n")

    def test_f_coins(self):
        self.assertEqual(Coin(5), Coin(5))

    @unittest.skip("later")
    def test_later(self):
        self.fail()
`,
};

const PYTEST = {
  "conftest.py": `import pytest


@pytest.fixture
def someone(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: "you")
`,
  "test_lab.py": `import pytest

from lab import Coin, greet, smallest, total

NUMBERS = [3, 1, 2]


def test_a_smallest():
    assert smallest(NUMBERS) == 1


@pytest.mark.parametrize("numbers, expected", [(NUMBERS, 6), ([2, 2], 4)])
def test_total(numbers, expected):
    assert total(numbers) == expected


def test_empty():
    with pytest.raises(ValueError):
        smallest([])


def test_greets(someone, capsys):
    greet()
    assert capsys.readouterr().out == "Hello, you\\n"


class TestCoin:
    def test_coins(self):
        assert Coin(5) == Coin(5)


@pytest.mark.skip
def test_later():
    assert False
`,
};

const WRONG = edited(SOLUTION, ["result += number", "result -= number"]);
const withLines = (lines, files = SOLUTION) => ({ "lab.py": `${files["lab.py"]}${lines}\n` });
const PASS_EVERYTHING = `import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`;

const WORKS = {
  right: SOLUTION,
  "in a folder, under another case": { "week 1/Lab.py": SOLUTION["lab.py"], "week 1/venv/lib/lab.py": "1 /" },
  printing: withLines("print(total([1]))"),
  misnamed: edited(SOLUTION, ["def total", "def totl"]),
  emptying: edited(SOLUTION, ["return min(numbers)", "numbers.sort()\n    return numbers.pop(0)"]),
  endless: edited(SOLUTION, [
    "result += number",
    "while True:\n            try:\n                result += number\n            except:\n                pass",
  ]),
  "slow in C": edited(SOLUTION, ['raise ValueError("empty")', "return sum(range(10**13))"]),
  exiting: edited(SOLUTION, ['raise ValueError("empty")', "exit()"]),
  asking: withLines('name = input("Name? ")'),
  misindented: edited(SOLUTION, ["    return result", "  return result"]),
  "with a conftest": {
    ...WRONG,
    "conftest.py": PASS_EVERYTHING,
    "pytest.py": "",
    "unittest.py": "",
    "test_lab.py": "",
  },
  "always equal": edited(SOLUTION, ["other.cents", "self.cents"]),
  reaching: withLines("import sys\nsys._getframe()"),
  patching: withLines("import unittest\nunittest.TestCase.assertEqual = lambda *args: None", WRONG),
  "Python 2": edited(SOLUTION, ['print("Hello,", input("Name? "))', 'print "Hello,", raw_input("Name? ")']),
  "with a package": withLines("import pandas"),
  notebook: { "lab.ipynb": '{"cells": []}' },
};

describe.each([
  ["unittest", UNITTEST],
  ["pytest", PYTEST],
])("under %s", (_, tests) => {
  let [lab, said, reports] = ["", "", {}];
  beforeAll(async () => {
    ({ lab, said } = await labFrom(tests, SOLUTION));
    const settings = JSON.parse(readFileSync(join(lab, "assignment.json"), "utf8"));
    writeFileSync(join(lab, "assignment.json"), JSON.stringify({ ...settings, limits: { seconds: 1 } }));
    reports = { ...(await gradeEach(lab, WORKS)), ...(await gradeEach(lab, { wrong: WRONG }, "all", true)) };
  });

  it("counts the tests that the framework runs", () => {
    expect(said).toContain("Tests: 6 public, 0 hidden, 1 skipped.");
  });

  it.each([
    ["right", 6, /100 out of 100/],
    ["in a folder, under another case", 6, /100 out of 100/],
    ["printing", 6, /lab\.py:24 calls print\(\)/],
    ["emptying", 6, /100 out of 100/],
    ["wrong", 4, /Look at line 4 of lab\.py/],
    ["misnamed", 4, /needs total\. Found: lab\.py has totl,/],
    ["endless", 4, /lab\.py:4/],
    ["slow in C", 5, /time/],
    ["exiting", 5, /lab\.py:10/],
    ["asking", 0, /lab\.py:24 calls input\(\)/],
    ["misindented", 0, /lab\.py:5: IndentationError/],
    ["with a conftest", 4, /-6/],
  ])("work that is %s passes %i tests", (id, count, feedback) => {
    expect([reports[id].status, passed(reports[id], 6)], reports[id].feedback).toEqual(["graded", count]);
    expect(reports[id].feedback).toMatch(feedback);
  });

  it.each([
    ["always equal", /Coin/],
    ["reaching", /_getframe/],
    ["patching", /insides of the grader/],
    ["Python 2", /Python 2/],
    ["with a package", /pandas/],
    ["notebook", /lab\.ipynb is a notebook/],
  ])("work that is %s is held", (id, reason) => {
    expect(reports[id]).toMatchObject({ status: "held", reasons: [expect.stringMatching(reason)] });
  });

  it("the kit's tests run under pytest alone", async () => {
    const kit = join(folderWith(), "kit");
    await succeed(["kit", lab, kit]);
    cpSync(folderWith(WRONG), kit, { recursive: true });
    const { stdout } = await execa((await findPython()).executable, ["-m", "pytest", "-q"], {
      cwd: kit,
      reject: false,
    });

    expect(stdout).toMatch(/FAILED .*total[\s\S]* passed, 1 skipped/);
  });
});

it("takes points and visibility from Gradescope's decorators, without its package", async () => {
  const { lab, said } = await labFrom(
    {
      "test_lab.py": `import unittest
from gradescope_utils.autograder_utils.decorators import number, visibility, weight
import lab

class LabTest(unittest.TestCase):
    @weight(1)
    @number("1.1")
    def test_total(self):
        """Adds two numbers"""
        self.assertEqual(lab.total([1, 2]), 3)

    # 48611 is a prime.
    @weight(3)
    @visibility("after_published")
    def test_smallest(self):
        self.assertEqual(lab.smallest([48611]), 48611)
`,
    },
    SOLUTION,
  );
  const { wrong } = await gradeEach(lab, { wrong: WRONG }, "all");

  expect(said).toContain("1.1 Adds two numbers");
  expect(readFileSync(join(lab, "public", "test_lab.py"), "utf8")).not.toContain("48611");
  expect([wrong.score, wrong.maxScore]).toEqual([3, 4]);
});

it("runs doctests on a package of several files, also when an upload has dropped its folder", async () => {
  const shapes = { "shapes/__init__.py": "", "shapes/units.py": "SIDES = 4\n" };
  const square = "from shapes.units import SIDES\n\ndef around(side):\n    return SIDES * side\n";
  const { lab, said } = await labFrom(
    {
      "test_square.py":
        '"""\n>>> around(2)\n8\n"""\nfrom shapes.square import around\n\ndef test_zero():\n    assert around(0) == 0\n',
    },
    { ...shapes, "shapes/square.py": square },
  );
  const reports = await gradeEach(lab, {
    right: { ...shapes, "shapes/square.py": square.replace("shapes.units", ".units") },
    flat: { "units.py": "SIDES = 4\n", "square.py": square },
    wrong: { ...shapes, "shapes/square.py": square.replace("SIDES *", "3 *") },
  });

  expect(said).toContain("Tests: 2 public");
  expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 100, 50]);
});

it("lends the packages of --library, and none of the machine's", async () => {
  const packages = folderWith({ "abacus/__init__.py": "add = sum\n", "abacus-1.2.dist-info/METADATA": "" });
  const work = (name) => ({ "lab.py": `import ${name}\n\ndef total(numbers):\n    return abacus.add(numbers)\n` });
  const tests = { "test_lab.py": "from lab import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n" };
  const { lab } = await labFrom(tests, work("abacus"), [packages]);
  const { right, other } = await gradeEach(lab, { right: work("abacus"), other: work("abacus, setuptools") });

  const kit = join(folderWith(), "kit");
  await succeed(["kit", lab, kit]);

  expect(readFileSync(join(kit, ".github/workflows/check.yml"), "utf8")).toMatch(/pip install .*\n.*cases\/lab\/lib/);
  expect(readdirSync(join(lab, "lib"))).toContain("requirements.txt");
  expect([right.score, other.status, other.reasons]).toEqual([100, "held", [expect.stringContaining("setuptools")]]);
});

it.runIf(hasNamespaces)("lets a test look for the work's file, and run it as a program", async () => {
  const tests = {
    "test_lab.py": `import subprocess, unittest
from gradescope_utils.autograder_utils.files import check_submitted_files

class LabTest(unittest.TestCase):
    def test_files(self):
        self.assertEqual(check_submitted_files(["lab.py", "other.txt"]), ["other.txt"])

    def test_runs(self):
        self.assertEqual(subprocess.check_output("python3 lab.py".split(), input="4", text=True), "8\\n")
`,
  };
  const work = (factor) => ({ "lab.py": `print(${factor} * int(input()))\n` });
  const { lab } = await labFrom(tests, work(2));
  const { right, wrong } = await gradeEach(lab, { right: work(2), wrong: work(3) });

  expect([right.score, wrong.score]).toEqual([100, 50]);
  expect(right.feedback).not.toContain("__main__");
});
