import { beforeAll, describe, expect, it } from "vitest";
import { findJdk } from "../../harness/languages/java/jdk.ts";
import { gradeEach } from "../grading/grading.ts";
import { edited, hasJars, JUNIT4, JUNIT5, labFrom, passed } from "./projects.ts";

const SLEEP = "try { Thread.sleep(600_000); } catch (Exception e) {}";

describe.skipIf(!hasJars)("under JUnit 4", () => {
  const head =
    "import static org.junit.Assert.*; import org.junit.*; import org.junit.runner.*; import org.junit.runners.*;";
  const TESTS = {
    "ClubTest.java": `${head} @FixMethodOrder(MethodSorters.NAME_ASCENDING) public class ClubTest {
      @Test public void a() { assertEquals(1, Club.join()); }
      @org.junit.Test(timeout = 100) public void b() { assertEquals(2, Sums.digits(10)); }
      @Test public void c() { assertEquals(2, Club.join()); }
      @Test public void d() { assertEquals(1, Sums.digits(1)); } }`,
    "EvensTest.java": `${head} @RunWith(Parameterized.class) public class EvensTest {
      @Parameterized.Parameters(name = "{0}") public static Iterable<Integer> data() { return Sums.evens(4); }
      @Parameterized.Parameter public int n;
      @Test public void fits() { assertTrue(n <= 4); } }`,
    "EchoTest.java": `${head} public class EchoTest {
      int echo(String typed) { System.setIn(new java.io.ByteArrayInputStream(typed.getBytes())); return Sums.echo(); }
      @Test public void one() { assertEquals(1, echo("1")); }
      @Test public void two() { assertEquals(2, echo("2")); } }`,
    "RatioTest.java": `${head} public class RatioTest {
      @Test public void doubles() { assertEquals(new Ratio(1, 2), new Ratio(1, 4).twice()); }
      @Test public void tags() { assertEquals(new Tag(1), new Tag(2)); }
      @Test public void hasNoLoop() throws Exception {
        assertFalse(java.nio.file.Files.readString(java.nio.file.Path.of("src/Ratio.java")).contains("while")); } }`,
  };
  const REDUCED = "int by = java.math.BigInteger.valueOf(t).gcd(java.math.BigInteger.valueOf(b)).intValue();";
  const EQUAL = "top == r.top && bottom == r.bottom";
  const SOLUTION = {
    "Club.java": "public class Club { static int members; static int join() { return ++members; } }",
    "Sums.java": `import java.util.*; public class Sums {
      static int digits(int n) { return ("" + n).length(); }
      static List<Integer> evens(int n) { List<Integer> all = new ArrayList<>(); for (int i = 2; i <= n; i += 2) all.add(i); return all; }
      static int echo() { return new Scanner(System.in).nextInt(); } }`,
    "Ratio.java": `public class Ratio { final int top, bottom; String note;
      Ratio(int t, int b) { ${REDUCED} top = t / by; bottom = b / by; }
      Ratio twice() { return new Ratio(2 * top, bottom); }
      public boolean equals(Object o) { return o instanceof Ratio r && ${EQUAL}; } }`,
    "Tag.java": "record Tag(int n) { public boolean equals(Object o) { return true; } }",
  };
  const DIGITS = 'return ("" + n).length();';
  const WORKS = {
    sleeps: edited(
      SOLUTION,
      [DIGITS, `if (n > 9) ${SLEEP} ${DIGITS}`],
      ["public class Sums {", "public class Sums { static final List<Integer> TABLE = evens(9000);"],
    ),
    hoards: edited(SOLUTION, [
      DIGITS,
      `List<int[]> all = new ArrayList<>(); while (n > 9) all.add(new int[999999]); ${DIGITS}`,
    ]),
    extra: edited(SOLUTION, ["i <= n", "i <= n + 2"]),
    scanner: edited(SOLUTION, [
      "static int echo() { return new Scanner(System.in)",
      "static Scanner in = new Scanner(System.in); static int echo() { return in",
    ]),
    "starts at two": edited(SOLUTION, ["int members;", "int members = 1;"]),
    prints: edited(SOLUTION, [DIGITS, 'System.out.println("n is " + n); System.err.printf("%d!", n); return 1;']),
    loops: edited(SOLUTION, ["Ratio twice() {", "Ratio twice() { while (top < 0) {}"]),
    slip: edited(SOLUTION, [EQUAL, "top == top"], ["2 * top", "3 * top"]),
    crosswise: edited(SOLUTION, [REDUCED, "int by = 1;"], [EQUAL, "top * r.bottom == bottom * r.top"]),
    noted: edited(SOLUTION, [REDUCED, `${REDUCED} note = t + "/" + b;`]),
    keyed: edited(SOLUTION, [
      DIGITS,
      `class Entry { Object key; Entry next = this; public boolean equals(Object o) { return Objects.equals(o, key); } }
      new Entry().equals(null); ${DIGITS}`,
    ]),
  };
  let results = {};

  beforeAll(async () => {
    results = await gradeEach((await labFrom(TESTS, SOLUTION, [JUNIT4])).lab, WORKS);
  });

  it.each([
    ["a time-out costs its own test alone", "sleeps", 10],
    ["so does a full heap", "hoards", 10],
    ["an extra invocation that fails costs a test", "extra", 10],
    ["a Scanner in a static field costs nothing", "scanner", 11],
    ["tests that share state get no second opinion", "starts at two", 9],
    ["a test reads the student's source where the solution's was", "loops", 10],
    ["equality by cross-multiplying is not held", "crosswise", 11],
    ["nor is equality that leaves out a field, or the solution's own that is always true", "noted", 11],
    ["nor equality by a field that happens to be null", "keyed", 11],
  ])("%s", (_, id, count) => {
    expect([results[id].status, passed(results[id], 11)], results[id].feedback).toEqual(["graded", count]);
  });

  it("a time-out on an annotation written in full goes by the grader's clock", () => {
    expect(results.sleeps.feedback).toContain("own time-out of 0.1 seconds");
  });

  it("work is told if its tests pass only when each is run alone", () => {
    expect(results.scanner.notes).toEqual([expect.stringContaining("Is a field static that should not be")]);
    expect(results.scanner.remarks).toEqual(results.scanner.notes);
    expect(results.crosswise.notes).toEqual([]);
  });

  it("the extra invocation is named", () => {
    expect(results.extra.feedback).toMatch(
      /fits\[6\] \(an extra test that your code made, counted in place of .*fits\[4\]/,
    );
  });

  it("an equals that is always true is held, with its line", () => {
    expect(results.slip.reasons).toEqual([
      expect.stringMatching(/^Ratio.java:4: Your equals method is true of any two/),
    ]);
  });

  it("what a failing test printed is kept", () => {
    expect(JSON.stringify(results.prints.failures)).toContain("n is 10\\n10!");
  });
});

it.skipIf(!hasJars)("under JUnit 5, a test that was cut out costs no others after a lost process", async () => {
  const tests = {
    "CalcTest.java": `import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;
      import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
      @TestMethodOrder(MethodOrderer.MethodName.class) class CalcTest {
        @Test @Timeout(value = 100, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void a() { if (Calc.one() < 1) ${SLEEP} }
        @Test @Timeout(value = 100, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void b() { if (Calc.ONE < 1) ${SLEEP} }
        @Test @Timeout(value = 100, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void c() { if (Calc.ONE < 1) ${SLEEP} }
        @Test @Tag("points=4") void d() { assertEquals(2, Calc.two()); }
        @ParameterizedTest @Tag("points=1.5") @EnumSource(Calc.Mode.class) void e(Calc.Mode mode) {} }`,
  };
  const calc = (one, more) => ({
    "Calc.java": `class Calc { static final int ONE = ${one}; static int one() { return ONE; } static int two() { return 2; } ${more} }`,
  });
  const { lab, said } = await labFrom(tests, calc(1, "enum Mode { UP, DOWN }"), [JUNIT5]);
  const { slow } = await gradeEach(lab, { slow: calc(0, "") });

  expect(said).toContain("Rubric: 10 points");
  expect([slow.score, slow.maxScore], slow.feedback).toEqual([4, 10]);
});

// Later Javas refuse a SecurityManager.
it.runIf(hasJars && (await findJdk()).version.startsWith("17"))(
  "lets a test trap an exit, as JUnit alone does",
  async () => {
    const tests = {
      "QuitTest.java": `public class QuitTest { @org.junit.Test(expected = ArithmeticException.class) public void quits() {
      System.setSecurityManager(new SecurityManager() {
        public void checkPermission(java.security.Permission any) {}
        public void checkExit(int status) { if (status == 2) throw new ArithmeticException(); } });
      try { Menu.quit(); } finally { System.setSecurityManager(null); } } }`,
    };
    const menu = (status) => ({ "Menu.java": `class Menu { static void quit() { System.exit(${status}); } }` });
    const { right, wrong } = await gradeEach((await labFrom(tests, menu(2), [JUNIT4])).lab, {
      right: menu("1 + 1"),
      wrong: menu(3),
    });

    expect([right.score, wrong.score]).toEqual([100, 0]);
  },
);
