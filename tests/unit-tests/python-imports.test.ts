import { join } from "node:path";
import { expect, it } from "vitest";
import { read, succeed } from "../authoring/folders.ts";
import { COMMAND, folderWith } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { hasLandlock, runOn, USERS } from "../sandbox/machines.ts";
import { below, labFrom, newCommand } from "./projects.ts";

it("imports the work where it has the name of a standard module that the runner has loaded", async () => {
  const tests = {
    "test_struct.py":
      "import unittest\nfrom struct import size\n\nclass T(unittest.TestCase):\n    def test_size(self):\n        self.assertEqual(size(), 2)\n",
  };
  const work = (size) => ({ "struct.py": `def size():\n    return ${size}\n` });
  const { right, wrong } = await gradeEach((await labFrom(tests, work(2))).lab, { right: work(2), wrong: work(3) });

  expect([right.score, wrong.score]).toEqual([100, 0]);
});

it("keeps a file of the starter that the tests import, where another file has a class of its name", async () => {
  const point = "class Point:\n    x = -2\n";
  const main = "def norm(point): return abs(point.x)\n";
  const cwd = folderWith({
    "test/test_norm.py":
      "from app.main import norm\nfrom app.point import Point\ndef test_norm(): assert norm(Point()) == 2",
    ...below("app", { "main.py": main, "point.py": `${point}    y = 0\n` }),
    ...below("starter", { "main.py": "def norm(point): pass\n", "point.py": point }),
  });
  await succeed(["new", "lab", "--tests", "test", "--solution", "app", "--starter", "starter"], { cwd });
  const graded = await gradeEach(join(cwd, "lab"), {
    inMain: below("app", { "main.py": main + point, "point.py": point }),
    inHelper: below("app", {
      "main.py": `from app import shapes\n${main}`,
      "shapes.py": `${point}    z = 0`,
      "point.py": point,
    }),
  });

  for (const report of Object.values(graded)) expect(report).toMatchObject({ score: 100, notes: [] });
});

it("keeps `random` seeded where a module of that name lies in the work's package", async () => {
  const tests = {
    "test_dice.py": `import random
from dice.random import roll

def draw():
    random.seed(roll())
    return random.Random().random()

def test_draws_alike():
    assert draw() == draw()
`,
  };
  const work = { "dice/__init__.py": "", "dice/random.py": "def roll():\n    return 4\n" };
  const { right } = await gradeEach((await labFrom(tests, work)).lab, { right: work });

  expect(right.score, right.feedback).toBe(100);
});

it("gives each file of tests the work again, after one has deleted it", async () => {
  const testOf = (ending) => `import os, lab\n\ndef test_size():\n    assert lab.size() == 2\n    ${ending}\n`;
  const tests = { "test_a.py": testOf("os.remove(lab.__file__)"), "test_b.py": testOf("pass") };
  const work = { "lab.py": "def size():\n    return 2\n" };
  const { right } = await gradeEach((await labFrom(tests, work)).lab, { right: work });

  expect(right.score, right.feedback).toBe(100);
});

it("lets a test catch a failed import, and compare the work with a helper that equals it", async () => {
  const work = (name) => ({ "lab.py": `def ${name}(): return 1\n` });
  const tests = {
    "model.py": work("one")["lab.py"],
    "test_lab.py": `import model
try:
    from lab import one
except ImportError:
    from lab import One as one

def test_one(): assert one() == model.one()
`,
  };
  const { lab } = await labFrom(tests, work("one"));
  const { capital, wrong } = await gradeEach(lab, { capital: work("One"), wrong: work("two") });

  expect([capital.score, wrong.score]).toEqual([100, 0]);
});

it("loads each file of a package once, by whatever name the work imports it", async () => {
  const work = (folder, from) => ({
    [`${folder}/coin.py`]: "class Coin: pass\n",
    [`${folder}/mint.py`]: `from ${from} import Coin\ndef make(): return Coin()\n`,
  });
  const test = "from src.coin import Coin\nfrom src.mint import make\ndef test_it(): assert type(make()) is Coin\n";
  const { lab } = await labFrom({ "test_mint.py": test }, work(".", ".coin"));
  const reports = await gradeEach(lab, {
    bare: work("src", "coin"),
    renamed: work("mine/money", "mine.money.coin"),
    "with a namesake of the package": { ...work("src", "src.coin"), "src/src.py": "1 / 0" },
    "with a namesake of a standard module": {
      ...work("src", ".types"),
      "src/types.py": "from .coin import *\nfrom types import *\nModuleType",
    },
  });

  expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 100, 100, 100]);
});

it("takes tests that load the work by name, import a package beside them, and read what it printed", async () => {
  const work = (line) => ({ "count.py": `import sys\nfor i in range(int(input())):\n    ${line}\n` });
  const cwd = folderWith({
    ...below("src", work("print(i)")),
    "course/__init__.py": "from .marks import points\n",
    "course/marks.py": "points = lambda exercise: lambda test: test\n",
    "course/running.py": `import importlib, sys
from unittest.mock import patch

def lines_of(name, typed):
    sys.modules.pop(name, None)
    with patch("builtins.input", return_value=typed):
        importlib.import_module(name)
    return sys.stdout.getvalue().split()
`,
    "test/test_count.py": `import unittest
from course import points
from course.running import lines_of

class CountTest(unittest.TestCase):
    @points("few")
    def test_few(self):
        self.assertEqual(lines_of("src.count", "2"), ["0", "1"])

    @points("many")
    def test_many(self):
        self.assertEqual(len(lines_of("src.count", "9000")), 9000)
`,
  });
  const said = await succeed(newCommand(), { cwd });
  const { noisy, wrong } = await gradeEach(join(cwd, "lab"), {
    noisy: work('print(i); print("at", i, file=sys.stderr)'),
    wrong: work("print(i + 1)"),
  });

  expect(said).toMatch(
    /few.*many.*helpers of the tests: course\/__init__.py, course\/running.py and course\/marks.py/s,
  );
  expect([noisy.score, wrong.score]).toEqual([100, 50]);
});

it("gives the same marks in a folder that is named like the work, or like a module that the tests import", async () => {
  const work = { "stack.py": "def stack(): return []\ndef size(items): return len(items)\n" };
  const test =
    "import random\nfrom stack import *\nfrom stack import stack\ndef test_it(): assert size(stack()) == 0\n";
  const { lab } = await labFrom({ "test_stack.py": test }, work);
  const places = ["stack", "src/stack", "random", "stack/stack"];
  const reports = await gradeEach(lab, {
    ...Object.fromEntries(places.map((place) => [place, { ...below(place, work), "notes.txt": "" }])),
    "as a package": { ...below("stack", { ...work, "__init__.py": "" }), "notes.txt": "" },
  });

  expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 100, 100, 100, 100]);
});

it.each(["from bank import bank", "import bank.bank as bank"])(
  "keeps bank/bank.py in its package for %s",
  async (line) => {
    const work = { "bank/bank.py": "def rate(): return 2\ndef bank(): pass\n" };
    const { lab } = await labFrom({ "test_bank.py": `${line}\ndef test_it(): assert bank.rate() == 2\n` }, work);

    expect((await gradeEach(lab, { right: { ...below("mine", work), "notes.txt": "" } })).right.score).toBe(100);
  },
);

it("takes a file beside the tests for the solution, although it can run them", async () => {
  const cwd = folderWith({
    "fact.py": 'import test_fact\ndef of(n): return n\nif __name__ == "__main__": test_fact.test_one()\n',
    "test_fact.py": "import fact\ndef test_one(): assert fact.of(1) == 1\n",
  });

  expect(await succeed(["new", join(folderWith(), "lab"), "--tests", ".", "--solution", "."], { cwd })).toContain(
    "Students write: fact.",
  );
});

it("follows relative imports out of the tests' folder, where the project itself is a package", async () => {
  const work = { "lab.py": "def twice(n): return 2 * n\n" };
  const { lab } = await labFrom(
    {
      "test_plain.py": "from ..src.lab import twice\ndef test_it(): assert twice(1) == 2\n",
      "test_class.py":
        "import unittest\nfrom ..src import lab\nclass T(unittest.TestCase):\n  def test_it(self): assert lab.twice(2) == 4\n",
    },
    work,
  );
  const out = join(folderWith(), "out");
  const everyone = folderWith({ ...below("flat", work), ...below("whole/mine/src", { ...work, "__init__.py": "" }) });
  // Landlock lets nothing list the folder above the working folder.
  const machine = { user: USERS[0], lacks: hasLandlock ? ["namespaces"] : [] };
  await runOn(machine, [process.execPath, COMMAND, "grade", lab, everyone, "--out", out]);

  expect(JSON.parse(read(out, "report.json")).submissions).toMatchObject([{ score: 100 }, { score: 100 }]);
});

it("fails only the tests of a module that is missing from its package", async () => {
  const work = { "tasks/first.py": "def answer(): return 1\n", "tasks/second.py": "def answer(): return 2\n" };
  const test =
    "from tasks import first, second\ndef test_first(): assert first.answer() == 1\ndef test_second(): assert second.answer() == 2\n";
  const { lab } = await labFrom({ "test_tasks.py": test }, { ...work, "tasks/__init__.py": "" });
  const { half } = await gradeEach(lab, { half: { "tasks/first.py": work["tasks/first.py"] } });

  expect(half.items[0].score).toBe(50);
  expect(half.feedback).toContain("The test needs the module second");
});
