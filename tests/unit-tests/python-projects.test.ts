import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { hasNamespaces } from "../sandbox/machines.ts";
import { labFrom, newCommand, projectWith } from "./projects.ts";
import { pytestInKit, SOLUTION, WRONG } from "./python-lab.ts";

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
  expect(await pytestInKit(lab, SOLUTION)).toContain("1 passed");
});

it("gives a test its weight where that is computed, inherited or given by a call", async () => {
  const tests = `import unittest
from gradescope_utils.autograder_utils.decorators import visibility, weight
import lab
POINTS = 10
class Shared:
    @weight(2)
    def test_total(self): self.assertEqual(lab.total([1, 2]), 3)
    @weight(POINTS)
    @visibility("hidden")
    def test_secret(self): self.assertEqual(lab.smallest([48611]), 48611)
class FirstTest(Shared, unittest.TestCase):
    @weight(POINTS / 4)
    def test_smallest(self): self.assertEqual(lab.smallest([5]), 5)
class SecondTest(Shared, unittest.TestCase):
    test_made = weight(1)(lambda self: self.assertEqual(lab.smallest([7]), 7))
`;
  const { lab, said } = await labFrom({ "test_lab.py": tests }, SOLUTION);
  const { wrong } = await gradeEach(lab, { wrong: WRONG }, "all");

  expect(said).not.toContain("secret");
  expect([wrong.score, wrong.maxScore]).toEqual([23.5, 27.5]);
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
    crashes: { ...shapes, "shapes/square.py": square.replace("SIDES * side", "side and side[0]") },
    misimported: { ...shapes, "shapes/square.py": square.replace("shapes.units", "units") },
  });

  expect(said).toContain("Tests: 2 public");
  expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 100, 50, 50, 0]);
  expect(reports.wrong.feedback).toMatch(/>>> around\(2\)\s+Expected:\s+8\s+Got:\s+6/);
  expect(reports.crashes.feedback).toContain("square.py:4: Your code threw TypeError");
  expect(await pytestInKit(lab, { ...shapes, "shapes/square.py": square })).toContain("2 passed");
});

it("gives a temporary folder to the tests of work that changes to its own folder", async () => {
  const tests = { "test_lab.py": "import lab\ndef test_saves(tmp_path): assert lab.save(tmp_path / 'a') == 1" };
  const solution = { "lab.py": "def save(path): return path.write_text('a')\n" };
  const moves = { "lab.py": `import os\nos.chdir(os.path.dirname(__file__))\n${solution["lab.py"]}` };

  expect((await gradeEach((await labFrom(tests, solution)).lab, { moves })).moves.score).toBe(100);
});

it("leaves nothing of one file's tests, fixtures or work to the next, even under the same name", async () => {
  const file = (number) => `import builtins, weakref
import pytest
import lab

@pytest.fixture(autouse=True, scope="session")
def only_${number}():
    pass

def test_is_alone_${number}(request):
    assert [name for name in request.fixturenames if name.startswith("only")] == ["only_${number}"]
    assert len(request.session.items) <= 2
    assert getattr(builtins, "earlier", lambda: None)() is None
    builtins.earlier = weakref.ref(lab.total)

def test_total_${number}():
    assert lab.total([${number}]) == ${number}
`;
  const cwd = projectWith({ "test_one.py": file(1), "test_two.py": file(2) }, SOLUTION);
  await succeed(newCommand(), { cwd });
  const lab = join(cwd, "lab");
  writeFileSync(join(lab, "hidden", "test_one.py"), file(3));
  await succeed(["golden", lab]);
  const { right, wrong } = await gradeEach(lab, { right: SOLUTION, wrong: WRONG }, "all");

  expect(right.score, right.feedback).toBe(100);
  expect(wrong.feedback).toMatch(/-1[\s\S]*-2/);
});

it("runs none of the work's own tests that `from lab import *` brings in", async () => {
  const tests = {
    "test_plain.py": "from lab import *\ndef test_one(): assert one() == 1",
    "test_class.py":
      "import unittest\nfrom lab import *\nclass T(unittest.TestCase):\n    def test_one(self): assert one() == 1",
  };
  const solution = "def one(): return 1\n";
  const own =
    "import unittest\ndef tester(): input()\nclass Mine(unittest.TestCase):\n    def test_it(self): assert False";
  const { lab } = await labFrom(tests, { "lab.py": solution });
  const { right } = await gradeEach(lab, { right: { "lab.py": solution + own } });

  expect(right.score, right.feedback).toBe(100);
});

it("shows a long comparison, and not pytest's advice to use -vv", async () => {
  const tests = { "test_lab.py": 'from lab import text\ndef test_text(): assert text() == "\\n".join("abcdefghijkl")' };
  const work = (letters) => ({ "lab.py": `def text(): return "\\n".join(${letters})` });
  const { lab } = await labFrom(tests, work('"abcdefghijkl"'));
  const { few, many } = await gradeEach(lab, { few: work('"ABCDEFGHIJKL"'), many: work('"x" * 99') });

  expect(few.feedback).toMatch(/^ +\+ L$/m);
  expect(many.feedback).toMatch(/Full output truncated \(\d+ lines hidden\)$/m);
});

it.each([
  ["pytest.ini", "[pytest]\npython_functions = test_* should_*", "should_add"],
  ["pyproject.toml", '[tool.pytest.ini_options]\npython_classes = [\n  "Test",\n  "Describe",\n]', "DescribeAdd"],
])("refuses a test that only %s makes one", async (name, settings, culprit) => {
  const tests = `from lab import add
def test_add(): assert add(1, 0) == 1
def should_add(): assert add(1, 2) == 3
class DescribeAdd:
    def test_zero(self): assert add(0, 0) == 0`;
  const cwd = folderWith({ [name]: settings, "test/test_lab.py": tests, "src/lab.py": "def add(a, b): return a + b" });

  expect(await gradehound(newCommand(), { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(`test_lab.py:\\d: ${culprit} is a test only through`),
  });
});

it("lends the packages of --library, and none of the machine's", async () => {
  const packages = folderWith({ "abacus/__init__.py": "add = sum\n", "abacus-1.2.dist-info/METADATA": "" });
  const work = (name) => ({ "lab.py": `import ${name}\n\ndef total(numbers):\n    return abacus.add(numbers)\n` });
  const tests = { "test_lab.py": "from lab import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n" };
  const { lab } = await labFrom(tests, work("abacus"), [packages]);
  const { right, other } = await gradeEach(lab, {
    right: work("abacus"),
    other: work("abacus, setuptools\nsetuptools.setup"),
  });

  const kit = join(folderWith(), "kit");
  await succeed(["kit", lab, kit]);

  expect(readFileSync(join(kit, ".github/workflows/check.yml"), "utf8")).toMatch(/pip install .*\n.*cases\/lab\/lib/);
  expect(readdirSync(join(lab, "lib"))).toContain("requirements.txt");
  expect([right.score, other.status, other.reasons]).toEqual([100, "held", [expect.stringContaining("setuptools")]]);
});

it.runIf(hasNamespaces)("lets a test look for the work's file, and run it as a program", async () => {
  const tests = {
    "test_lab.py": `import multiprocessing, os, subprocess, unittest
from gradescope_utils.autograder_utils.files import check_submitted_files

class LabTest(unittest.TestCase):
    def test_files(self):
        self.assertEqual(check_submitted_files(["lab.py", "other.txt"]), ["other.txt"])

    def test_runs(self):
        self.assertEqual(subprocess.check_output("python3 lab.py".split(), input="4", text=True), "8\\n")

    def test_runs_in_a_shell(self):
        with multiprocessing.Pool(1) as pool:
            self.assertEqual(pool.apply(subprocess.getoutput, ["echo 4 | python3 lab.py"]), "8")

    def test_is_short(self):
        self.assertLess(len(open(os.path.join(os.path.dirname(__file__), "lab.py")).read()), 99)

unittest.main()
`,
  };
  const work = (factor) => ({ "lab.py": `print(${factor} * int(input()))\n` });
  const { lab } = await labFrom(tests, work(2));
  const { right, wrong } = await gradeEach(lab, { right: work(2), wrong: work(3) });

  expect([right.score, wrong.score]).toEqual([100, 50]);
  expect(right.feedback).not.toContain("__main__");
});
