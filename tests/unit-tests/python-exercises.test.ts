import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { below, labFrom } from "./projects.ts";
import { pytestInKit } from "./python-lab.ts";

const STACK = "def push(items, item): return [*items, item]\n";
const tree = (head) => `${head}\ndef grow(): return push([], open("seed.txt").read())\n`;
const SEEDS = { "stack/seed.txt": "ash", "tree/seed.txt": "oak" };
const SOLUTION = { "stack/stack.py": STACK, "tree/stack.py": STACK, "tree/tree.py": tree("from stack import push") };

it("grades a project in which each exercise has a folder, with its tests and copies of other modules", async () => {
  const cwd = folderWith({
    ...below("project", {
      ...SOLUTION,
      ...SEEDS,
      "stack/test_stack.py":
        "from stack import push\ndef test_push(): assert push([1], open('seed.txt').read()) == [1, 'ash']\n",
      "tree/test_tree.py": 'from tree import grow\ndef test_grow(): assert grow() == ["oak"]\n',
    }),
    ...below("starter", { "stack/stack.py": "", "tree/tree.py": "", ...SEEDS }),
  });
  await succeed(["new", "lab", "--tests", "project", "--solution", "project", "--starter", "starter"], { cwd });
  const reports = await gradeEach(join(cwd, "lab"), {
    copies: SOLUTION,
    wrongOriginal: { ...SOLUTION, "stack/stack.py": "def push(items, item): return [item]\n" },
    ownCopy: {
      ...SOLUTION,
      "tree/stack.py": STACK.replace("push", "add"),
      "tree/tree.py": tree("from stack import add as push"),
    },
    byPath: {
      "stack/stack.py": STACK,
      "tree/tree.py": tree('import sys\nsys.path.append("../stack")\nfrom stack import push'),
    },
    flat: { "stack.py": STACK, "tree.py": SOLUTION["tree/tree.py"] },
    renamed: { "one/stack.py": STACK, "two/tree.py": SOLUTION["tree/tree.py"] },
  });

  expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 50, 100, 100, 100, 100]);
  // pytest alone has one working folder, so only one of the two finds its data there.
  expect(await pytestInKit(join(cwd, "lab"), { ...SOLUTION, "seed.txt": "oak" })).toContain("1 failed, 1 passed");
});

it("takes the solution's folder for the package that the tests import, also for pytest alone in a kit", async () => {
  const work = { "__init__.py": "SIZE = 2\n", "stack.py": STACK };
  const test =
    "from shop import SIZE\nfrom shop.stack import push\ndef test_push(): assert len(push([1], 2)) == SIZE\n";
  const cwd = folderWith({ ...below("shop", work), "tests/test_stack.py": test });
  await succeed(["new", "lab", "--tests", "tests", "--solution", "shop"], { cwd });

  const whole = { ...below("mine/shop", work), "mine/tests/__init__.py": "", "notes.txt": "" };
  const reports = await gradeEach(join(cwd, "lab"), { whole, flat: work });

  expect([reports.whole.score, reports.flat.score]).toEqual([100, 100]);
  expect(await pytestInKit(join(cwd, "lab"), work)).toContain("1 passed");
});

it("finds each module in a folder of the student's own, where the solution has none", async () => {
  const [first, second] = ["def one(): return 1\n", "from numbers2 import TWO\ndef two(): return TWO\n"];
  const { lab } = await labFrom(
    { "test_both.py": "import first, second\ndef test_both(): assert first.one() + second.two() == 3\n" },
    { "first.py": first, "second.py": "def two(): return 2\n" },
  );
  const apart = { "ex1/first.py": first, "ex2/second.py": second, "ex2/numbers2.py": "TWO = 2\n" };

  expect((await gradeEach(lab, { apart })).apart.score).toBe(100);
});

describe("a module that lies beside its tests, two folders down", () => {
  const ADD = "def add(a, b): return a + b\n";
  async function labWith(head, ...flags) {
    const test = `${head}\ndef test_add(): assert add(1, 2) == 3\n`;
    const cwd = folderWith(below("project/labs/calc", { "adder.py": ADD, "test_adder.py": test }));
    await succeed(["new", "lab", "--tests", "project", "--solution", "project", ...flags], { cwd });
    return { lab: join(cwd, "lab"), test };
  }

  it("is found in any folder or under another name, and held if it fails beside another version", async () => {
    const reports = await gradeEach((await labWith("from adder import add")).lab, {
      flat: { "adder.py": ADD },
      inPackage: { "calc/adder.py": ADD, "calc/__init__.py": "", "notes.txt": "" },
      renamed: { "calc/mine.py": ADD, "notes.txt": "" },
      stale: { "calc/adder.py": "def add(a, b): pass\n", "adder.py": ADD },
    });

    expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 100, 100, null]);
    expect(reports.stale.reasons).toEqual([expect.stringContaining("differing versions")]);
  });

  it("is found by a relative import, although the student has no such folder", async () => {
    expect(
      (await gradeEach((await labWith("from .adder import add")).lab, { flat: { "adder.py": ADD } })).flat.score,
    ).toBe(100);
  });

  it("is found by a student's tests, wherever those are", async () => {
    const { lab, test } = await labWith("from adder import add", "--students-write", "tests");

    expect((await gradeEach(lab, { flat: { "test_adder.py": test } }, "all")).flat.score).toBe(100);
  });
});

it("keeps a package's own modules apart from those of the same name outside it", async () => {
  const work = {
    "utils.py": "def add(a, b): return a + b\n",
    "shop/utils.py": "",
    "shop/numbers.py": "ONE = 1\n",
    "shop/cart.py": "from utils import add\nfrom .numbers import ONE\ndef more(n): return add(n, ONE)\n",
  };
  const test = "import utils\nfrom shop.cart import more\ndef test_more(): assert more(1) == utils.add(1, 1)\n";
  const { lab } = await labFrom({ "test_cart.py": test }, work);

  expect((await gradeEach(lab, { work })).work.score).toBe(100);
});

it("takes a file that builds on the tests for their helper, where they also use the solution", async () => {
  const cwd = folderWith({
    "stack.py": STACK,
    "test_base.py": "from stack import push\nITEM = 2\ndef test_one(): assert push([], ITEM) == [2]\n",
    "support.py": "from test_base import ITEM\nITEMS = [ITEM]\n",
    "test_more.py": "from support import ITEMS\ndef test_two(): assert ITEMS == [2]\n",
  });

  expect(await succeed(["new", join(folderWith(), "lab"), "--tests", ".", "--solution", "."], { cwd })).toContain(
    "Students write: stack.",
  );
});
