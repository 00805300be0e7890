import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { gradeEach } from "../grading/grading.ts";
import { zip } from "../intake/fixtures.ts";
import { below } from "../unit-tests/projects.ts";
import { commandFor, LANGUAGES, labIn, PRICES, projectIn, testsOf } from "./projects.ts";

it("neither tells nor holds a student for the starter's own tests, which fail on the solution", async () => {
  const checks = Array.from({ length: 12 }, (_, i) => `def test_has_${i}(): assert os.path.exists("REPORT.md")`);
  const given = { "test_checks.py": ["import os", ...checks].join("\n") };
  const cwd = projectIn("python", below("starter", { "tickets.py": "def price(age): pass", ...given }));
  await succeed([...commandFor("python", "tests"), "--starter", "starter"], { cwd });
  const { right } = await gradeEach(join(cwd, "lab"), { right: { ...given, ...testsOf("python") } }, "all");

  expect(right).toMatchObject({ status: "graded", score: 100, clues: undefined });
});

it("marks a whole repository by its own tests of this lab, and holds a test that is only too large", async () => {
  const few = testsOf("python", PRICES.slice(0, 2));
  const jar = { "grader.jar": await zip({ "staff/test_all.py": testsOf("python")["test_tickets.py"] }) };
  const graded = await gradeEach(
    await labIn("python", "tests"),
    {
      few,
      whole: {
        ...few,
        ...jar,
        "fuel/fuel.py": "import inflect",
        "fuel/test_fuel.py": "import fuel\ndef test_full(): assert fuel",
      },
      otherName: { ...few, "test_more.py": "from solution import price\ndef test_old(): assert price(65) == 7" },
      onlyJar: { ...LANGUAGES.python.solution, ...jar },
      large: testsOf("python", [], "assert all(map(tickets.price, [30] * 10**7 * 2))"),
    },
    "all",
  );

  expect(graded.whole).toMatchObject({ status: "graded", score: graded.few.score, clues: undefined });
  expect(graded.few.score).toBeLessThan(100);
  expect(graded.otherName.reasons).toEqual([expect.stringContaining("package or file solution")]);
  expect(graded.onlyJar.reasons).toEqual([expect.stringContaining("only tests are in a jar")]);
  expect(graded.large.reasons).toEqual([expect.stringContaining("too many steps")]);
});

describe("where students write only tests", () => {
  const checks = PRICES.map(([age, due]) => `assert price(${age}) == ${due}`).join("; ");
  const unittest = (...bodies) => testsOf("python", [], ...bodies);
  const answers = `str([tickets.price(age) for age in range(99)])`;
  let graded = {};
  beforeAll(async () => {
    const works = {
      project: below("lab", {
        "tests/conftest.py":
          "import json, pathlib, pytest\n@pytest.fixture\ndef prices(): return json.loads((pathlib.Path(__file__).parent / 'prices.json').read_text())",
        "tests/prices.json": JSON.stringify(PRICES),
        "tests/checks.py": "from src.zoo.tickets import price\ndef check(age, due): assert price(age) == due",
        "tests/test_all.py":
          "from checks import check\ndef test_all(prices):\n    for age, due in prices: check(age, due)",
        "src/zoo/tickets.py": "def price(age): return 1",
      }),
      leavesFile: unittest(`open("lock", "x"); price = tickets.price; ${checks}; os.remove("lock")`),
      crashesFirst: unittest(
        `[[due].index(tickets.price(age)) for age, due in ${JSON.stringify(PRICES)}]`,
        `price = tickets.price; ${checks}`,
      ),
      sharedFixture: {
        "test_shared.py": `import os, pytest
from tickets import price
@pytest.fixture(scope="module")
def lock():
    yield open("lock", "x").close()
    os.remove("lock")
${PRICES.map(([age, due]) => `def test_at_${age}(lock): assert price(${age}) == ${due}`).join("\n")}`,
      },
      saves: unittest(
        `os.path.exists("saved") or open("saved", "w").write(${answers}); assert open("saved").read() == ${answers}`,
      ),
      named: {
        "test_named.py": `import pytest, tickets\n@pytest.mark.parametrize("answers", [${answers}])\ndef test_named(answers): assert True`,
      },
      namedForAnswers: {
        "test_named.py": `import pytest, tickets
@pytest.mark.parametrize("got, due", [(tickets.price(age), due) for age, due in ${JSON.stringify(PRICES)}])
def test_named(got, due): assert got == due`,
      },
      chance: unittest(...Array(8).fill(`${answers}; assert os.urandom(1)[0] > 80`)),
      runsItself: { "test_it.py": `${Object.values(testsOf("python"))}\nunittest.main()\n` },
      guesses: unittest(
        ...PRICES.flatMap(([age]) => [0, 7, 12].map((due) => `assert tickets.price(${age}) == ${due}`)),
      ),
      denies: unittest(
        ...PRICES.flatMap(([age]) => [0, 7, 12, 13].map((due) => `assert tickets.price(${age}) != ${due}`)),
      ),
      expectsFailure: {
        "test_it.py": `import pytest, tickets
@pytest.mark.xfail(raises=ZeroDivisionError, strict=True)
@pytest.mark.parametrize("age, due", ${JSON.stringify(PRICES)})
def test_it(age, due): 1 / (tickets.price(age) - due)`,
      },
      raises: {
        "tests.py": `import tickets\ndef test_all():\n    for age, due in ${JSON.stringify(PRICES)}:\n        if tickets.price(age) != due: raise Exception()`,
      },
      oneWrongRow: {
        "test_it.py": `import pytest, tickets
@pytest.mark.parametrize("age, due", ${JSON.stringify([...PRICES, [9, 9]])})
def test_it(age, due): assert tickets.price(age) == due`,
      },
      checksLast: {
        "test_it.py": `import tickets, unittest
class T(unittest.TestCase):
    def test_all(self): T.got = [[age, tickets.price(age)] for age, _ in ${JSON.stringify(PRICES)}]
    @classmethod
    def tearDownClass(cls): assert cls.got == ${JSON.stringify(PRICES)}`,
      },
      pasted: { "test_it.py": `${LANGUAGES.python.solution["tickets.py"]}\ndef test_all(): ${checks}` },
      doctests: {
        "test_it.py": `"""\n>>> from tickets import price\n${PRICES.map(([age, due]) => `>>> price(${age})\n${due}\n`).join("")}"""`,
      },
      allSkipped: { "test_it.py": `import pytest\n@pytest.mark.skip\ndef test_all(): ${checks}` },
      unrun: {
        "test_it.py": `import pytest\nfrom tickets import price\ndef test_a(): ${checks}\ndef test_a(): assert price(3) == 0\n@pytest.mark.skip\ndef test_b(): ${checks}`,
      },
      script: { "test_it.py": `from tickets import price\n${checks}` },
      ends: unittest("os._exit(0)", `price = tickets.price; ${checks}`),
      code: LANGUAGES.python.solution,
      document: { "test_tickets.docx": "" },
    };
    graded = await gradeEach(await labIn("python", "tests"), works, "all");
  });

  it("runs them with their helpers, fixtures and data, and never on the student's own code", () => {
    expect(graded.project).toMatchObject({ status: "graded", score: 100, maxScore: 100 });
  });

  it("keeps the marks of a test that leaves a file behind when it fails", () => {
    expect(graded.leavesFile).toMatchObject({ score: 100, clues: undefined });
  });

  it.each([
    ["a test that checks nothing crashes before the one that catches", "crashesFirst"],
    ["a catch comes before the last test that uses a fixture", "sharedFixture"],
    ["the tests' names hold the answers that they check", "namedForAnswers"],
    ["an exception is expected with xfail", "expectsFailure"],
    ["they are doctests", "doctests"],
    ["tests.py raises where others would assert", "raises"],
  ])("gives full marks where %s", (_, id) => {
    expect(graded[id]).toMatchObject({ score: 100, clues: undefined });
  });

  it.each(["saves", "named", "chance", "allSkipped"])("gives nothing for a test that knows no answer: %s", (id) => {
    expect(graded[id]).toMatchObject({ status: "graded", score: 0 });
  });

  it("takes a file that runs itself with no guard", () => {
    expect(graded.runsItself.score).toBe(100);
  });

  it("counts the right rows of a test that has a wrong one, and says no more than that", () => {
    expect(graded.oneWrongRow.score).toBe(100);
    expect(graded.oneWrongRow.clues[0].example.summary).toContain("nothing with the values that fail");
  });

  it.each(["guesses", "denies"])("holds tests that try every answer: %s", (id) => {
    expect(graded[id]).toMatchObject({ status: "held", reasons: [expect.stringContaining("may be guesses")] });
  });

  it("holds tests whose assertion comes after the last of them", () => {
    expect(graded.checksLast.reasons).toEqual([expect.stringContaining("only after all the tests")]);
  });

  it("holds assertions that are in no test", () => {
    expect(graded.script.reasons).toEqual([expect.stringContaining("none is in a test")]);
  });

  it("tells a student whose tests call a copy of their own", () => {
    expect(graded.pasted).toMatchObject({ score: 0, notes: [expect.stringContaining("not code in their own file")] });
  });

  it("tells of a test that is skipped, and of one that a namesake replaces", () => {
    expect(graded.unrun.notes).toEqual([
      expect.stringContaining("skipped 1 test in test_it.py"),
      expect.stringContaining("test_a is defined more than once"),
    ]);
  });

  it("holds tests that one of them kept from running", () => {
    expect(graded.ends).toMatchObject({ status: "held", reasons: [expect.stringContaining("did not run")] });
    expect(graded.ends.feedback).toContain("Your test at line 3 ");
  });

  it("holds a submission with no tests that can be run", () => {
    expect(graded.code.reasons).toEqual([expect.stringContaining("recognisable as unit tests")]);
    expect(graded.document.reasons).toEqual([expect.stringContaining("test_tickets.docx")]);
  });
});
