import { cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { beforeAll, describe, expect, it } from "vitest";
import { forStudent } from "../../harness/grading/report/for-student.ts";
import { resultsOf } from "../../harness/handout/gradescope/results.ts";
import { installed } from "../../harness/installation.ts";
import { renderAnnotations } from "../../harness/views/github-annotations.ts";
import { renderSummary } from "../../harness/views/github-summary.ts";
import { renderJUnit } from "../../harness/views/junit.ts";
import { copyOf, succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import {
  accessFaults,
  describeInBrowser,
  LOOKS,
  openPage,
  textOf,
  textsOf,
  unfoldAll,
} from "../views/pages/browser.ts";
import { below, edited, hasJars, JUNIT4, labFrom } from "./projects.ts";

describe("a class that fails many tests", () => {
  const SOLUTION = {
    "words.js": `const { SIGN } = require("./sign");
exports.twice = (n) => 2 * n;
exports.line = (n) => "word ".repeat(n) + SIGN;`,
    "sign.js": 'exports.SIGN = "!";',
  };
  const TESTS = {
    "words.test.js": `const { twice, line } = require("../src/words");
describe("words", () => {
  let length;
  beforeEach(() => { length = 300; });
  test("makes a <b>long</b> line", () => {
    expect(line(length)).toBe("word ".repeat(length) + "!");
  });
  test.each(Array.from({ length: 60 }, (_, i) => i + 1))("doubles %i", (n) => expect(twice(n)).toBe(2 * n));
  test("keeps zero", () => expect(twice(0)).toBe(0));
});`,
    "secret.test.js": `const { twice } = require("../src/words");
test("secret one", () => expect(twice(48611)).toBe(97222));
test("secret two", () => expect(twice(-48611)).toBe(-97222));`,
  };
  const WRONG = edited(SOLUTION, ["2 * n", "(n > 999 && console.log(n), 3 * n)"], ["+ SIGN", '+ "?"']);
  let [lab, out, printed, report] = ["", "", "", {}];
  const read = (path) => readFileSync(join(out, path), "utf8");

  beforeAll(async () => {
    ({ lab } = await labFrom(TESTS, SOLUTION));
    renameSync(join(lab, "public", "secret.test.js"), join(lab, "hidden", "secret.test.js"));
    await succeed(["golden", lab]);
    const cwd = folderWith({
      ...below("class/ann", WRONG),
      ...below("class/bob", WRONG),
      ...below("class/cy", edited(SOLUTION, ["2 * n", "Math.abs(2 * n)"])),
      ...below("class/dee", { "words.js": SOLUTION["words.js"] }),
    });
    printed = await succeed(["grade", lab, "class", "--out", "out", "--no-search"], { cwd });
    out = join(cwd, "out");
    report = JSON.parse(read("report.json"));
  });

  it("has each of them in report.json, with its own evidence", () => {
    const { failures, failedTests } = report.submissions[0];
    const ajv = new Ajv({ strict: false });

    expect(new Set(failures.map((one) => (one.example ?? one.hiddenExample).test.title)).size).toBe(63);
    expect(report.tests.filter((_, i) => !failedTests.includes(i))).toMatchObject([{ title: "words > keeps zero" }]);
    ajv.validate(JSON.parse(readFileSync(installed("schemas", "report.schema.json"), "utf8")), report);
    expect(ajv.errors).toBeNull();
  });

  it("gives a student five in full, with their set-up and whole values, and the rest in brief", () => {
    const text = read("feedback/ann.txt");

    expect(text).toContain(`+ ${"word ".repeat(300)}?`);
    expect(text).toMatch(/4 +beforeEach.*\n +5 +test\("makes a.*\n +> 6 +expect\(line/);
    expect(text.match(/From words.test.js/g)).toHaveLength(5);
    expect(text).toMatch(/56 more tests, in brief.*✗ doubles 60\n/s);
    expect(text.match(/Hidden tests that fail: 2 of 2/g)).toHaveLength(1);
  });

  it("lets nothing of a hidden test reach a student", () => {
    const shown = forStudent(report, report.submissions[0]);
    const views = [
      ...[read("feedback/ann.txt"), read("feedback/ann.html"), renderJUnit(shown, 1), renderSummary(shown)],
      renderAnnotations(shown, false, (file) => file),
      JSON.stringify(resultsOf({ onPublic: shown, onAll: shown, isolation: "" }, "visible")),
    ];

    expect(views.join("\n")).not.toMatch(/secret|48611|97222|145833/i);
    expect(shown).not.toHaveProperty("failedTests");
  });

  it("names the tests for staff, in the counts and for those who fail alike", () => {
    expect(printed).toMatch(/How many fail each test\n +4 +secret two \(hidden\)/);
    expect(printed).toMatch(
      /Same wrong answers, but no known mistake.*\n.*long<\/b> line; doubles 1; doubles 2 and 58 more: ann, bob/,
    );
  });

  it("holds work that lacks a file of the solution's, and still grades where there is no solution", async () => {
    const copy = copyOf(lab);
    rmSync(join(copy, "reference"), { recursive: true });
    const { work } = await gradeEach(copy, { work: { "words.js": SOLUTION["words.js"] } });

    expect(report.submissions[3].reasons).toEqual([expect.stringMatching(/^sign was not handed in/)]);
    expect(work.status).not.toBe("error");
  });

  describeInBrowser("its pages", () => {
    it("list who fails a test, and find a test by its name", async () => {
      const page = await openPage(join(out, "index.html"));
      const tests = page.getByRole("region", { name: "Who fails each test" });
      const students = page.locator("tbody th");

      await page.getByLabel("Search the tests").fill("secret");
      await textsOf(tests.locator("li b")).toEqual(["4", "3"]);
      await page.getByLabel("Search the students").fill("doubles 60");
      await textsOf(students).toEqual(["ann", "bob", "dee"]);
      await page.getByLabel("Search the tests").fill("keeps zero");
      await tests.getByRole("button", { name: /keeps zero/ }).click();
      await textsOf(students).toEqual(["dee"]);
      expect(await accessFaults(page)).toEqual([]);
    });

    it("show a student every test, with its failing line marked and no line off a phone's screen", async () => {
      const page = await openPage(join(out, "feedback/ann.html"), LOOKS[1][1]);

      await textOf(page.locator("article h3").first()).toBe("words > makes a <b>long</b> line");
      await textOf(page.locator(".test-code mark").first()).toMatch(/expect\(line\(length\)\).*failed here/);
      expect(await accessFaults(page)).toEqual([]);
      await unfoldAll(page);
      expect(await page.locator(".test-code").count()).toBe(61);
      expect(await page.$$eval("article pre", (all) => all.some((one) => one.scrollWidth > one.clientWidth))).toBe(
        false,
      );
    });
  });
});

describe.skipIf(!hasJars)("a file that was given complete, and is a part", () => {
  const GRID = {
    "Grid.java": "public class Grid { int n; Grid(int n) { this.n = n; } int cells() { return n * n; } }",
  };
  const shapes = (body) => ({ "Shapes.java": `public class Shapes { static int area(int n) { ${body} } }` });
  const RIGHT = shapes("if (n < 0) throw new IllegalArgumentException(); return new Grid(n).cells();");
  const TESTS = {
    "GridTest.java": `import org.junit.*;
public class GridTest {
  Grid grid = new Grid(2);
  @Test public void cells() { Assert.assertEquals(grid.cells(), Shapes.area(2)); }
  @Test(expected = IllegalArgumentException.class)
  public void refuses() {
    Shapes.area(-1);
  }
}`,
  };
  let [noStarter, results] = [{}, {}];

  beforeAll(async () => {
    const { lab } = await labFrom(TESTS, { ...GRID, ...RIGHT }, [JUNIT4]);
    rmSync(join(lab, "reference"), { recursive: true });
    noStarter = await gradeEach(lab, { asTold: RIGHT });
    const starter = { ...GRID, ...shapes("return -1;") };
    cpSync(folderWith(starter), join(lab, "starter", "java"), { recursive: true });
    results = await gradeEach(lab, {
      starter,
      slip: { ...GRID, ...shapes('System.out.println("n is " + n); return new Grid(2 * n).cells();') },
    });
  });

  it("causes a hold if it was not handed in and there is no starter", () => {
    expect(noStarter.asTold).toMatchObject({
      status: "held",
      reasons: [expect.stringMatching(/^Grid was not handed/)],
    });
  });

  it("is never called the starter", () => {
    expect(results.slip.feedback).not.toContain("starter");
    expect(results.slip.feedback).toContain("expected:<4> but was:<16>");
  });

  it("does not hide the notice, above the failed tests, that the work has not been started", () => {
    expect(results.starter.feedback).toMatch(/Your code is still the starter\n\n.*expected:<4> but was:<-1>/s);
  });

  it("shows the code of a test that expects an exception, and what was printed", () => {
    expect(results.slip.feedback).toMatch(/Printed during the test:\n +n is -1\n/);
    expect(results.slip.feedback).toMatch(/5 +@Test\(expected.*\n +6 +public void refuses.*\n +7 +Shapes.area\(-1\)/);
  });
});
