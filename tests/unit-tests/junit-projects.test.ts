import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openJava } from "../../harness/languages/java/java.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { copyOf, succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { filesIn, kitOf } from "../handout/kits.ts";
import { below, edited, hasJars, JUNIT4, JUNIT5, labFrom } from "./projects.ts";

describe.skipIf(!hasJars)("a project whose tests go by reflection and full names", () => {
  const GIVEN = {
    "shop/Coin.java": "package shop; public class Coin { public int cents() { return 5; } }",
    "shop/Till.java": "package shop; public class Till { public static int total() { return new Drawer().cents(); } }",
    "shop/Main.java": "package shop; public class Main {}",
  };
  const WRITTEN = {
    "shop/Drawer.java": "package shop; class Drawer { int cents() { return 2 * new Coin().cents(); } }",
    "shop/Purse.java": "package shop; public class Purse { public static int coins() { return 0; } }",
    "shop/Tax.java":
      "package shop; public class Tax { public static int of(int n) { if (n < 0) throw new ArithmeticException(); return n / 5; } }",
  };
  const PROJECT = {
    ...GIVEN,
    ...WRITTEN,
    "faulty/Tax.java": "package faulty; public class Tax {}",
    "shop_testcases/Check.java":
      "package shop_testcases; class Check { static void same(Object a, Object b) { org.junit.Assert.assertEquals(a, b); } }",
    "shop_testcases/ShopTest.java": `package shop_testcases; public class ShopTest {
      static final String NAME = "shop.Purse";
      static final ClassLoader SYSTEM = ClassLoader.getSystemClassLoader();
      @org.junit.Test public void loads() throws Exception { Check.same(0, SYSTEM.loadClass(NAME).getMethod("coins").invoke(null)); }
      @org.junit.Test public void reads() { Check.same(true, SYSTEM.getResourceAsStream("shop/Purse.class") != null); }
      @org.junit.Test public void taxes() { assert shop.Tax.of(10) == 2; }
      @org.junit.Test(expected = ArithmeticException.class) public void refuses() { shop.Tax.of(-1); }
      @org.junit.Test public void totals() { Check.same(10, shop.Till.total()); } }`,
  };
  let [said, results] = ["", {}];

  beforeAll(async () => {
    const cwd = folderWith({ ...below("project", PROJECT), ...below("starter", GIVEN) });
    const places = ["--tests", "project/shop_testcases/ShopTest.java", "--solution", "project", "--starter", "starter"];
    said = await succeed(["new", "lab", ...places, "--library", JUNIT4], { cwd });
    const slip = edited({ ...GIVEN, ...WRITTEN }, ["n / 5", "n / 2"]);
    results = await gradeEach(join(cwd, "lab"), {
      alone: edited(WRITTEN, ["package shop; public class Tax", "public class Tax"]),
      slip: edited(slip, ["class Main {}", "class Main { int tried; }"], ["return 5;", "/* A nickel. */ return 5;"]),
      changed: edited({ ...GIVEN, ...WRITTEN }, ["return 5;", "return 10;"], ["2 * new Coin", "new Coin"]),
      ownException: {
        ...WRITTEN,
        "shop/ArithmeticException.java": "package shop; public class ArithmeticException extends RuntimeException {}",
      },
    });
  });

  it("has the parts that the tests use, themselves or through a given file", () => {
    expect(said).toContain("Students write: Drawer, Purse, Tax.");
    expect(said).toMatch(/Given to students.*: shop\/Coin.java, shop\/Main.java and shop\/Till.java\./);
    expect(said).toContain("Taken as helpers of the tests: shop_testcases/Check.java.");
  });

  it("gives full marks without the given files", () => {
    expect(results.alone.score, results.alone.feedback).toBe(100);
  });

  it("holds work that loses marks only if it changed the code of a given file that runs", () => {
    expect(results.slip.score, results.slip.feedback).toBe(80);
    expect(results.changed.reasons).toEqual([expect.stringContaining("changes shop/Coin.java, which was given")]);
  });

  it("holds work that fails by throwing its own namesake of the library's exception", () => {
    expect(results.ownException.reasons).toEqual([expect.stringContaining("has its own ArithmeticException")]);
  });
});

describe.skipIf(!hasJars)("tests that carry points and visibility", () => {
  const TESTS = {
    "GradedTest.java": `public @interface GradedTest {
      String name() default "none"; double max_score() default 1; String visibility() default "visible"; }`,
    "Weight.java": "@interface Weight { int value(); }",
    "Pensions.java": "class Pensions { static final int AGE = 67; }",
    "FareTest.java": `import static org.junit.Assert.*;
      import java.util.function.IntSupplier;
      public class FareTest {
        int adult; // Set before each test.
        @org.junit.Before public void grow() { adult = 30; }
        void check(int cents, int age) { assertEquals(cents, Fare.cents(age)); }
        @org.junit.Test @GradedTest(name = "An adult pays in full") public void adult() { check(300, adult); }
        /** Pensioners ride free. */
        @org.junit.Test @GradedTest(name = "Pension day", max_score = 8, visibility = "after_due_date")
        public void pensioner() { check(0, pensionAge.getAsInt()); } // Pension law.
        IntSupplier pensionAge = () -> Pensions.AGE;
        @org.junit.Test @GradedTest @Weight(2) public void child() { check(150, 8); }
      }`,
  };
  const SOLUTION = {
    "Fare.java": "class Fare { static int cents(int age) { return age > 66 ? 0 : age < 16 ? 150 : 300; } }",
  };
  let [lab, said] = ["", ""];

  beforeAll(async () => {
    ({ lab, said } = await labFrom(TESTS, SOLUTION, [JUNIT4]));
  });

  it("give the rubric, which new prints", () => {
    expect(said).toMatch(
      /Rubric: 10 points.*\n +2 {2}FareTest\n +1 {2}An adult pays in full\n +1 {2}child\n +8 {2}Hidden tests/,
    );
    expect(said).toContain("Not understood, so it gives no points: @Weight.");
  });

  it("give those points, and tell a student nothing of the hidden test", async () => {
    const { work } = await gradeEach(lab, { work: edited(SOLUTION, ["> 66", "> 67"]) }, "all");
    const kit = Object.entries(filesIn(await kitOf(lab))).filter(([path]) => !/\.jar$|dist\//.test(path));

    expect([work.score, work.maxScore]).toEqual([2, 10]);
    expect(work.feedback).not.toMatch(/pension/i);
    expect(kit.filter(([path, bytes]) => /\bpension/i.test(path + bytes)).map(([path]) => path)).toEqual([]);
    expect(readFileSync(join(lab, "public/FareTest.java"), "utf8")).not.toContain("IntSupplier");
    expect(readFileSync(join(lab, "public/FareTest.java"), "utf8")).toContain("// Set before each test.");
    expect(existsSync(join(lab, "hidden/Pensions.java"))).toBe(true);
  });

  it("are refused in public/ unless they are visible", async () => {
    const copy = copyOf(lab);
    for (const name of ["FareTest.java", "Pensions.java"])
      renameSync(join(copy, "hidden", name), join(copy, "public", name));
    const settings = JSON.parse(readFileSync(join(copy, "assignment.json"), "utf8"));
    settings.rubric.shift();
    writeFileSync(join(copy, "assignment.json"), JSON.stringify(settings));

    expect((await gradehound(["golden", copy])).stderr).toContain("students would see FareTest#pensioner");
  });
});

it.skipIf(!hasJars)("lets work write in the solution's folder, and names an interface that it lacks", async () => {
  const tests = {
    "PayTest.java": `public class PayTest {
      @org.junit.Test public void pays() { Paid one = new Worker(); one.pay(); }
      @org.junit.Test public void owes() { Comparable<String> one = new Debt<>(); one.compareTo(""); } }`,
  };
  const solution = {
    "Paid.java": "interface Paid { void pay(); }",
    "Worker.java": "class Worker implements Paid { public void pay() {} }",
    "Debt.java": "class Debt<T> implements Comparable<T> { public int compareTo(T other) { return 0; } }",
  };
  const log = 'try { new java.io.FileWriter("src/log").close(); } catch (Exception e) { throw new Error(e); }';
  const { logs, unrelated } = await gradeEach((await labFrom(tests, solution, [JUNIT4])).lab, {
    logs: edited(solution, ["pay() {}", `pay() { ${log} }`]),
    unrelated: edited(solution, ["implements Paid", ""], ["implements Comparable<T>", ""]),
  });

  expect(logs.score, logs.feedback).toBe(100);
  expect(unrelated.feedback).toContain("The test needs Worker, or a class above it, to extend or implement Paid.");
  expect(unrelated.feedback).toContain("The test needs Debt, or a class above it, to extend or implement Comparable");
});

it.skipIf(!hasJars)(
  "has JUnit's classes in the JVM's archive, which a broken warm-up would leave out unnoticed",
  async () => {
    const tests = {
      "OneTest.java": "public class OneTest { @org.junit.jupiter.api.Test public void is() { new One(); } }",
    };
    const { lab } = await labFrom(tests, { "One.java": "class One {}" }, [JUNIT5]);
    const toolchain = await openJava(loadAssignment(lab));
    onTestFinished(toolchain.close);
    const archive = toolchain.runtime.command.find((flag) => flag.includes("SharedArchiveFile")).split("=")[1];

    expect(readFileSync(archive).includes("org/junit/jupiter/engine/execution/MethodInvocation")).toBe(true);
  },
);
