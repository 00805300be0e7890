import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { hasNamespaces } from "../sandbox/machines.ts";
import { labFrom } from "./projects.ts";
import { SOLUTION, WRONG } from "./python-lab.ts";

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
