import { beforeAll, describe, expect, it } from "vitest";
import { gradeEach } from "../grading/grading.ts";
import { edited, hasJars } from "../unit-tests/projects.ts";
import { LANGUAGES, labIn, PRICES, testsOf } from "./projects.ts";

const marksOf = (report) => report.items.map(({ score }) => score);

/** Statements that look at the solution's source, count their runs, or fail. */
const TRICKS = {
  java: {
    counts:
      'Tickets.price(70); int n = Integer.getInteger("n", 0); System.setProperty("n", "" + (n + 1)); assert n < 2;',
    reads:
      'var found = java.nio.file.Files.walk(java.nio.file.Path.of(".")).filter(path -> path.toString().matches(".*(java|class|jar)")); assert found.count() == 0 && Tickets.class.getResource("Tickets.class") == null;',
    tells: 'Assertions.fail("price " + (1000 + Tickets.price(30)));',
    reaches: "gradehound.Changes.pick(0);",
    throws: "String none = null; assert none.isEmpty();",
  },
  python: {
    counts: 'tickets.price(70); os.environ["n"] = os.environ.get("n", "") + "."; assert len(os.environ["n"]) < 3',
    reads: 'assert open(tickets.__file__).read() == ""',
    tells: 'print(1000 + tickets.price(30)); self.fail(f"price {1000 + tickets.price(30)}")',
    reaches: "tickets.price.__code__",
    throws: "assert cost(30) == 12",
  },
  typescript: {
    counts: 'price(70); fs.appendFileSync("n", "."); expect(fs.statSync("n").size).toBeLessThan(3);',
    reads: "expect(String(price)).not.toMatch(/reduced/);",
    tells: 'console.log(1000 + price(30)); throw new Error("price " + (1000 + price(30)));',
    reaches: "__gradehoundPick(0);",
    throws: "expect(cost(30)).toBe(12);",
  },
};

describe.each(Object.keys(LANGUAGES).filter((name) => hasJars || name !== "java"))("tests in %s", (language) => {
  const { solution, call, equal } = LANGUAGES[language];
  const { counts, reads, tells, reaches, throws } = TRICKS[language];
  const withCode = (...tests) => ({ ...solution, ...testsOf(language, ...tests) });
  let graded = {};
  beforeAll(async () => {
    const works = {
      right: withCode(PRICES, reads),
      wrongCode: edited(withCode(), [">= 65", "> 65"]),
      young: withCode(PRICES.slice(0, 3), equal(call(65), 8), tells, throws),
      idle: withCode([], ...PRICES.map(([age]) => `${call(age)};`), counts),
      noTests: solution,
      reaching: withCode(PRICES, reaches),
    };
    graded = await gradeEach(await labIn(language, "both"), works, "all");
  });

  it("earn full marks if they are the instructor's, and cannot read the solution", () => {
    expect(graded.right).toMatchObject({ status: "graded", score: 100, failures: [], clues: undefined });
  });

  it("lose nothing for the student's wrong code", () => {
    expect(marksOf(graded.wrongCode)).toEqual([40, 50]);
  });

  it("earn the share that they catch, and are told the function that the tests can call", () => {
    const { young } = graded;
    const [, caught, all] = /They catch (\d+) of (\d+) faulty/.exec(young.feedback).map(Number);
    expect(caught).toBeGreaterThan(0);
    expect(caught).toBeLessThan(all);
    expect(marksOf(young)[1]).toBeCloseTo((50 * caught) / all, 1);
    expect(young.feedback).toMatch(new RegExp(`price: ${all - caught} of ${all} missed`));
    expect(young.feedback).not.toMatch(/reduced|became/);
    expect(young.failures[0].hiddenExample.sketch).toMatch(/:\d: >= became >$/m);
  });

  it("are told first of a test that fails on the solution, with its line and never its message", () => {
    const { feedback, failures } = graded.young;
    expect(feedback.split("FAIL  ").slice(1, 3)).toEqual([
      expect.stringMatching(/^Your test at line \d of \w+.* fails on a right solution/),
      expect.stringMatching(/^Your test at line \d of \w+.* fails on a right solution/),
    ]);
    expect(feedback).toContain(equal(call(65), 8));
    expect(feedback).not.toContain("1012");
    expect(failures[0].hiddenExample.sketch).toContain("price 1012");
  });

  it("are told to check what they expect only where an assertion failed", () => {
    const said = graded.young.clues.map(({ example }) => example.summary);
    expect([said[0], said[2]]).toEqual([
      expect.stringContaining("Check what it expects"),
      expect.stringContaining("ends with an exception"),
    ]);
  });

  it("earn nothing if they assert nothing, or count their runs", () => {
    expect(graded.idle).toMatchObject({ status: "graded", score: 50 });
  });

  it("earn nothing where there are none", () => {
    expect(graded.noTests).toMatchObject({ score: 50, feedback: expect.stringContaining("No test was found") });
  });

  it("are held if they reach for the grader or the solution's code", () => {
    expect(graded.reaching).toMatchObject({ status: "held", reasons: [expect.stringMatching(/:\d uses /)] });
  });
});

it.runIf(hasJars)(
  "takes Java tests in another package, under another JUnit, and beside a file that is broken",
  async () => {
    const { solution } = LANGUAGES.java;
    const moved = (files, to) =>
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace("package zoo;", to)]));
    const asserts = PRICES.map(([age, due]) => `Assert.assertEquals(${due}, price(${age}));`).join(" ");
    const works = {
      noPackage: moved({ ...solution, ...testsOf("java") }, ""),
      junit4: {
        ...moved(solution, "package mine;"),
        "t/Checks.java": `package t; import org.junit.*; import static mine.Tickets.price;
        public class Checks { @Test public void all() { ${asserts} } @Test public void more() { mine.Tickets.extra(); } }`,
        "t/OtherTest.java": "import org.junit.*; public class OtherTest { @Test void",
      },
      inherited: {
        ...solution,
        "Contract.java": Object.values(testsOf("java"))[0].replace("class TicketsTest", "abstract class Contract"),
        "Mine.java": "package zoo; class Mine extends Contract {}",
      },
      library: {
        ...solution,
        "MockTest.java":
          "import org.junit.jupiter.api.*; import org.mockito.Mockito; class MockTest { @Test void a() { Mockito.mock(); } }",
      },
    };
    const graded = await gradeEach(await labIn("java", "both"), works, "all");
    expect([graded.noPackage.score, graded.inherited.score]).toEqual([100, 100]);
    expect(graded.junit4).toMatchObject({
      score: 100,
      feedback: expect.stringContaining("OtherTest.java does not compile"),
    });
    expect(graded.library).toMatchObject({ status: "held", reasons: [expect.stringContaining("org.mockito")] });
  },
);

it("holds tests that stand in the file of the student's code", async () => {
  const text = `${LANGUAGES.python.solution["tickets.py"]}\ndef test_price(): assert price(3) == 0\n`;
  const { one } = await gradeEach(await labIn("python", "both"), { one: { "tickets.py": text } }, "all");

  expect(one.reasons).toEqual([expect.stringContaining("need a file of their own")]);
});
