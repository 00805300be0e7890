import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { gradeEach } from "../grading/grading.ts";
import { edited, labFrom, passed } from "./projects.ts";
import { pytestInKit, SOLUTION, WRONG } from "./python-lab.ts";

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

const withLines = (lines, files = SOLUTION) => ({ "lab.py": `${files["lab.py"]}${lines}\n` });
const PASS_EVERYTHING = `import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`;

const WORKS = {
  right: SOLUTION,
  "in a folder, under another case": { "week 1/Lab.py": SOLUTION["lab.py"], "week 1/venv/lib/lab.py": "1 /" },
  "at home in its surroundings": {
    ...withLines(`import getpass, gettext, locale, os, sys, zoneinfo
sys.stdout.reconfigure(encoding=sys.stdout.encoding.lower())
os.isatty(sys.stdout.fileno())
locale.setlocale(locale.LC_ALL, "")
gettext.install("lab")
zoneinfo.ZoneInfo("Europe/Paris")
open(os.path.join(os.path.dirname(__file__), "logs", getpass.getuser()), "a").close()`),
    "logs/.gitkeep": "",
  },
  "with a foreign locale": withLines('import locale\nlocale.setlocale(locale.LC_ALL, "xx_YY.UTF-8")'),
  "with settings of its own": {
    ...withLines('import os\nopen(os.path.dirname(__file__) + "/pyproject.toml")'),
    "pyproject.toml": "",
  },
  "with plug-ins": { ...withLines('__import__("rules." + "a")'), "rules/a.py": "" },
  printing: withLines("print(total([1]))"),
  misnamed: edited(SOLUTION, ["def total", "def totl"]),
  "without __init__": edited(SOLUTION, ["__init__", "_init_"]),
  "short of a parameter": edited(SOLUTION, ["def smallest(numbers):", "def smallest():"]),
  "under a name of its own": { "homework.py": SOLUTION["lab.py"] },
  "wrong, under a name of its own": { "homework.py": WRONG["lab.py"] },
  "beside a backup": { ...SOLUTION, "old/lab.py": WRONG["lab.py"] },
  "wrong, beside a backup": { ...WRONG, "old/lab.py": SOLUTION["lab.py"] },
  "passing on a namesake's functions": { "lab.py": "from parts.lab import *", "parts/lab.py": SOLUTION["lab.py"] },
  "with helpers named like the library's": {
    "lab.py": "import math, string\nfrom numbers import *\nfrom code.more import total\nmath.sqrt(len(string.digits))",
    "string.py": "name = input()",
    "numbers.py": WRONG["lab.py"],
    "math.py": "1 / 0",
    "code/__init__.py": "",
    "code/more.py": SOLUTION["lab.py"],
  },
  "with an editor's stray imports": withLines(
    "import os, pandas as pd\nfrom msilib.schema import Class\nfrom ctypes.wintypes import INT\nos.sep",
  ),
  "passing on what a missing file has": { "lab.py": "from helper import Coin, greet, smallest, total" },
  "passing on what a file with a missing package has": {
    "lab.py": "from helper import Coin, greet, smallest, total",
    "helper.py": withLines("import pandas\npandas.Series()")["lab.py"],
  },
  "passing a module on": {
    ...withLines("from common import subprocess\nsubprocess.PIPE"),
    "common.py": "import subprocess",
  },
  "logging where it is": withLines(
    'import sys\nsys._getframe().f_back.f_code.co_name, sys.modules[__name__].total, "pytest" in sys.modules',
  ),
  "pausing for effect": edited(SOLUTION, ['print("Hello,"', 'import time; time.sleep(5); print("Hello,"']),
  emptying: edited(SOLUTION, ["return min(numbers)", "numbers.sort()\n    return numbers.pop(0)"]),
  remembering: edited(SOLUTION, [
    "(numbers):\n    result = 0",
    "(numbers, calls=[]):\n    result = len(calls)\n    calls.append(1)",
  ]),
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
  "with a framework of its own": {
    ...withLines("import unittest, pytest", WRONG),
    "unittest/__init__.py": "",
    "pytest/__init__.py": "",
  },
  "always equal": edited(SOLUTION, ["other.cents", "self.cents"]),
  reaching: withLines("import sys\nsys._getframe()"),
  patching: withLines("import unittest\nunittest.TestCase.assertEqual = lambda *args: None", WRONG),
  "Python 2": edited(SOLUTION, ['print("Hello,", input("Name? "))', 'print "Hello,", raw_input("Name? ")']),
  "with a package": withLines("import pandas\npandas.Series()"),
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
    ["at home in its surroundings", 6, /100 out of 100/],
    ["under a name of its own", 6, /lab was found in homework\.py/],
    ["beside a backup", 6, /Ignored as other copies of graded files: old\/lab\.py/],
    ["passing on a namesake's functions", 6, /100 out of 100/],
    ["with helpers named like the library's", 6, /100 out of 100/],
    ["with an editor's stray imports", 6, /100 out of 100/],
    ["passing a module on", 6, /100 out of 100/],
    ["logging where it is", 6, /100 out of 100/],
    ["pausing for effect", 6, /100 out of 100/],
    ["printing", 6, /lab\.py:24 calls print\(\)/],
    ["emptying", 6, /100 out of 100/],
    ["remembering", 5, /total/],
    ["wrong", 4, /Look at line 4 of lab\.py/],
    ["misnamed", 4, /needs total\. Found: lab\.py has totl,/],
    ["without __init__", 5, /needs __init__ in Coin\. Found: _init_\(\)/],
    ["short of a parameter", 4, /crashes at line 8 of lab\.py/],
    ["endless", 4, /lab\.py:4/],
    ["slow in C", 5, /time/],
    ["exiting", 5, /lab\.py:10/],
    ["asking", 0, /lab\.py:24 calls input\(\)/],
    ["misindented", 0, /lab\.py:5: IndentationError/],
    ["with a conftest", 4, /-6/],
    ["with a framework of its own", 4, /-6/],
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
    ["passing on what a missing file has", /package or file helper/],
    ["passing on what a file with a missing package has", /package or file pandas/],
    ["wrong, under a name of its own", /asks for the name lab/],
    ["wrong, beside a backup", /differing versions/],
    ["with plug-ins", /by names that it works out/],
    ["with a foreign locale", /a locale other than/],
    ["with settings of its own", /pyproject\.toml, which was handed in/],
    ["notebook", /lab\.ipynb is a notebook/],
  ])("work that is %s is held", (id, reason) => {
    expect(reports[id]).toMatchObject({ status: "held", reasons: [expect.stringMatching(reason)] });
  });

  it("the kit's tests run under pytest alone", async () => {
    expect(await pytestInKit(lab, WRONG)).toMatch(/FAILED .*total[\s\S]* passed, 1 skipped/);
  });
});
