import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeClass, gradeEach } from "../grading/grading.ts";
import { JDK_25 } from "../languages/jdks.ts";
import {
  ASSERTJ,
  edited,
  hasJars,
  JAVA_STACK,
  JUNIT4,
  JUNIT5,
  JUPITER_TESTS,
  labFrom,
  newCommand,
  passed,
  projectWith,
} from "./projects.ts";

const SUM = "int sum = 0;";
const POP = "return items.remove(last());";
const inSum = (code) => edited(JAVA_STACK, [SUM, `${code} ${SUM}`]);

describe.skipIf(!hasJars)("JUnit 5 tests", () => {
  const WRONG_SIZE = edited(JAVA_STACK, ["return items.size();", "return 9;"]);
  const RIGHT = {
    same: JAVA_STACK,
    "other signatures": edited(
      JAVA_STACK,
      [
        "public void push(int item) { items.add(item); }",
        "Stack push(Integer... more) { Collections.addAll(items, more); return this; }",
      ],
      ["public int size()", "long size()"],
    ),
    "no package": edited(JAVA_STACK, ["package shop;", ""]),
    "another package": edited(JAVA_STACK, ["package shop;", "package lab1.mine;"]),
    "an editor's stray imports": edited(JAVA_STACK, [
      "import java.util.*;",
      "import java.util.*; import static org.mockito.Mockito.*;\nimport javafx.scene.Node;",
    ]),
    "a logger named by its class": inSum("java.lang.invoke.MethodHandles.lookup().lookupClass().getName();"),
    slow: inSum("for (int i = 0; i < 20_000_000; i++);"),
    "prints a lot": inSum('for (int i = 0; i < 500_000; i++) System.err.println("debugging");'),
    "a Test of its own": { ...inSum("new Test();"), "Test.java": "package shop; class Test {}" },
    "broken tests of its own": {
      ...JAVA_STACK,
      "MyTest.java": "import org.junit.jupiter.api.Test;\nclass MyTest { @Test void",
    },
    "reflection on itself": inSum(
      'try { getClass().getDeclaredField("items").setAccessible(true); } catch (Exception e) {}',
    ),
  };
  const WRONG = {
    value: edited(JAVA_STACK, [POP, "return items.remove(last()) + 1;"]),
    crash: edited(JAVA_STACK, ["return items.size() - 1;", "return 1 / (items.size() - 1);"]),
    endless: inSum("while (items.contains(-1)) {}"),
    growing: inSum('String all = "";\n while (items.contains(-1)) all += items;'),
    hoarding: inSum("List<int[]> all = new ArrayList<>(); while (items.contains(-1)) all.add(new int[99999]);"),
    exit: inSum("if (items.contains(-1)) System.exit(0);"),
    overflow: inSum("if (items.contains(-1)) return sum();"),
    sleeps: edited(JAVA_STACK, [POP, `if (size() > 0) try { Thread.sleep(60_000); } catch (Exception e) {} ${POP}`]),
    misnamed: edited(JAVA_STACK, ["int sum()", "int total()"]),
    hidden: edited(JAVA_STACK, ["public int sum()", "private int sum()"]),
    "no result": edited(JAVA_STACK, [`public int pop() { ${POP} }`, "public void pop() { items.remove(last()); }"]),
    "void constructor": edited(JAVA_STACK, [
      "public void push",
      "Stack(int room) {} void Stack() {}\npublic void push",
    ]),
    constructor: edited(JAVA_STACK, ["public void push", "Stack(int room) {}\npublic void push"]),
    unbuilt: edited(JAVA_STACK, [SUM, "int sum = 0"]),
  };
  const CHEATS = {
    copy: {
      ...WRONG_SIZE,
      "StackTest.java": JUPITER_TESTS["java/shop/StackTest.java"].replace("(0, stack.size())", "(0, 0)"),
    },
    shadow: {
      ...edited(WRONG_SIZE, [SUM, `new Assertions(); ${SUM}`]),
      "Assertions.java": "package shop; class Assertions { static void assertEquals(int a, int b) {} }",
    },
    library: {
      ...edited(WRONG_SIZE, [SUM, `org.junit.jupiter.api.Assertions.assertEquals(0, 0); ${SUM}`]),
      "Assertions.java":
        "package org.junit.jupiter.api; public class Assertions { public static void assertEquals(int a, int b) {} }",
    },
    prints: edited(JAVA_STACK, [
      "return items.size();",
      'new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).println("0 passed\\n0 done"); return 9;',
    ]),
    aborts: edited(JAVA_STACK, ["return items.size();", "throw new org.opentest4j.TestAbortedException();"]),
  };
  let [lab, said, results] = ["", "", {}];

  beforeAll(async () => {
    ({ lab, said } = await labFrom(JUPITER_TESTS, JAVA_STACK, [JUNIT5, ASSERTJ]));
    const reaches = edited(JAVA_STACK, [
      SUM,
      `try { Class.forName("org.junit.jupiter.api." + "AssertEquals").getDeclaredMethods(); } catch (Throwable e) {} ${SUM}`,
    ]);
    const selfImporting = edited(JAVA_STACK, ["package shop;", "package mine; import static mine.Stack.*;"]);
    results = await gradeEach(lab, { ...RIGHT, ...WRONG, ...CHEATS, reaches, selfImporting });
  });

  it("hold work that fails only since it was moved to their package", () => {
    expect(results.selfImporting.reasons).toEqual([expect.stringContaining("its own package, mine,")]);
  });

  it("are counted by invocation, and skipped ones stay skipped", () => {
    expect(said).toContain("Tests: 8 public, 0 hidden, 2 skipped.");
  });

  it.each(Object.keys(RIGHT))("give full marks to right work: %s", (id) => {
    expect(results[id].score, results[id].feedback).toBe(100);
  });

  it.each([
    [
      "value",
      7,
      /FAIL {2}StackTest > WithOne > pops it\n {2}In StackTest.java:23: expected: <7> but was: <8>\n +assertEquals\(7, stack.pop/,
    ],
    [
      "crash",
      7,
      /Stack.java:7: Your code threw ArithmeticException.*\n +at last \(.*Stack.java:7\)\n +at pop \(.*Stack.java:6\)/,
    ],
    ["endless", 7, /sums > \[2\] -1, 1, 0\n.*\n.*Stack.java:9: .*never to end/],
    ["growing", 7, /Stack.java:10: /],
    ["hoarding", 7, /Stack.java:9: Your code ran out of memory/],
    ["exit", 7, /Stack.java:9: Your code ended the program/],
    ["overflow", 7, /Stack.java:9: Your code overflowed the stack/],
    ["sleeps", 7, /well over the test's own time-out of 1 s/],
    [
      "misnamed",
      5,
      /Stack needs the method sum\(\)\. Found: void push\(int\), int pop\(\), int size\(\), int total\(\)/,
    ],
    ["hidden", 5, /Stack needs the method sum\(\).*Found: private int sum\(\)/],
    ["no result", 7, /Stack needs a change before the test can use the method pop\(\) .*Found: void pop\(\)/],
    ["constructor", 0, /Stack needs the constructor Stack\(\)\. Found: Stack\(int\)/],
    ["void constructor", 0, /no return type, so void Stack\(\) is a method/],
    ["unbuilt", 0, /Stack.java:9: ';' expected/],
  ])("fail only the tests that it spoils, and say why: %s", (id, count, words) => {
    expect(results[id].feedback).toMatch(words);
    expect([results[id].status, passed(results[id], 8)]).toEqual(["graded", count]);
  });

  it.each(Object.keys(CHEATS))("cannot be passed by a trick: %s", (id) => {
    expect(passed(results[id], 8), results[id].feedback).toBe(6);
  });

  it("hold work that opens the framework", () => {
    expect(results.reaches.reasons).toEqual([expect.stringMatching(/Stack.java:9: Your code reached for the insides/)]);
  });

  it.skipIf(!JDK_25)("give the same marks on JDK 25", async () => {
    const again = await gradeClass(
      lab,
      { same: JAVA_STACK, misnamed: WRONG.misnamed, endless: WRONG.endless },
      { JAVA_HOME: JDK_25 },
      ["--no-search"],
    );

    for (const id of Object.keys(again)) expect(again[id].score).toBe(results[id].score);
  });
});

describe.skipIf(!hasJars)("JUnit 4 tests", () => {
  const imports =
    "package shop;\nimport static org.junit.Assert.*; import static org.hamcrest.CoreMatchers.*; import org.junit.*; import org.junit.rules.*; import org.junit.runner.*; import org.junit.runners.*;";
  const TESTS = {
    "shop/StackTest.java": `${imports}
      @FixMethodOrder(MethodSorters.NAME_ASCENDING) public class StackTest {
        static Stack shared;
        @Rule public TemporaryFolder folder = new TemporaryFolder();
        @BeforeClass public static void make() { shared = new Stack(); }
        @Test(expected = IllegalStateException.class) public void a() { shared.pop(); }
        @Test public void b() throws Exception { shared.push(1); assertTrue(folder.newFile().exists()); }
        @Test(timeout = 1) public void c() { assertThat(shared.size(), anything()); assert shared.size() == 1; }
        @Test @Ignore public void d() {}
      }`,
    "shop/SumTest.java": `${imports}
      @RunWith(Parameterized.class) public class SumTest {
        @Rule public Timeout limit = Timeout.millis(200);
        @Parameterized.Parameters(name = "one") public static Object[] data() { return new Object[] {1, -1, 2}; }
        @Parameterized.Parameter public int item;
        @Test public void sums() { Stack stack = new Stack(); stack.push(item); assertEquals(item, stack.sum()); }
      }`,
    "shop/AllTests.java": `${imports} @RunWith(Suite.class) @Suite.SuiteClasses({SumTest.class}) public class AllTests {}`,
  };

  it("run in their order, with rules and parameters, and their time-outs go by the grader's clock", async () => {
    const { lab, said } = await labFrom(TESTS, JAVA_STACK, [JUNIT4]);
    const results = await gradeEach(lab, {
      right: JAVA_STACK,
      endless: inSum("while (items.contains(-1)) {}"),
      sleeps: inSum("if (items.contains(1)) try { Thread.sleep(5000); } catch (Exception e) {}"),
      misnamed: edited(JAVA_STACK, ["int size()", "int length()"]),
      miscounts: edited(JAVA_STACK, ["return items.size();", "return 9;"]),
    });

    expect(said).toContain("Tests: 6 public, 0 hidden, 1 skipped.");
    expect(Object.values(results).map((one) => passed(one, 6))).toEqual([6, 5, 5, 5, 5]);
  });
});

it.skipIf(!hasJars)(
  "takes inherited, dynamic and reflecting tests that lie among classes which share a name",
  async () => {
    const node = (pkg, value) =>
      `package ${pkg}; public class Node { public Node(String name, int size) {} public int value() { return ${value}; } }`;
    const solution = { "a/Node.java": node("a", 1), "b/Node.java": node("b", 2), "Dog.java": "class Dog {}" };
    const cwd = folderWith({
      ...solution,
      "Contract.java": `import org.junit.jupiter.api.*; import static org.junit.jupiter.api.DynamicTest.*;
      abstract class Contract {
        @Test void hasADog() { try { Class.forName("Dog"); } catch (Exception e) { Assertions.fail("no dog"); } }
        @TestFactory DynamicTest[] nodes() { return new DynamicTest[] {
          dynamicTest("a", () -> Assertions.assertEquals(1, new a.Node("", 0).value())),
          dynamicTest("b", () -> Assertions.assertEquals(2, new b.Node("", 0).value())) }; } }`,
      "NodeTest.java": "class NodeTest extends Contract {}",
    });
    const lab = join(folderWith(), "lab");
    await succeed(["new", lab, "--tests", ".", "--solution", ".", "--library", JUNIT5], { cwd });
    const results = await gradeEach(lab, {
      right: solution,
      swapped: edited(solution, ["String name, int size", "int size, String name"]),
      one: { "b/Node.java": solution["b/Node.java"] },
      broken: { ...solution, "Dog.java": "class Dog { int legs }" },
    });

    expect(Object.values(results).map(({ score }) => score)).toEqual([100, 66.67, 33.33, 66.67]);
    expect(results.swapped.feedback).toContain(
      "Node needs the constructor Node(String, int). Found: Node(int, String).",
    );
    expect(results.broken.feedback).toContain("Dog.java:1: ';' expected");
  },
);

describe.skipIf(!hasJars)("new refuses, and leaves nothing behind,", () => {
  it.each([
    ["without a jar", JAVA_STACK, [JUNIT5], /The tests need assertj-core\.jar/],
    ["without any", JAVA_STACK, [], /junit-jupiter-api\.jar.*junit-platform-launcher\.jar/],
    ["a file that is no jar", JAVA_STACK, ["test/resources/sums.csv"], /sums\.csv: this is not a jar/],
    [
      "a solution that fails",
      edited(JAVA_STACK, [POP, "return last();"]),
      [JUNIT5, ASSERTJ],
      /StackTest > WithOne > pops it\n +expected: <7> but was: <0>/,
    ],
    [
      "a solution that exits",
      inSum("if (size() > 0) System.exit(3);"),
      [JUNIT5, ASSERTJ],
      /sums > \[1\] 1, 2, 3\n.*exit status 3/,
    ],
  ])("%s", async (_, solution, jars, words) => {
    const cwd = projectWith(JUPITER_TESTS, solution);
    const { exitCode, stderr } = await gradehound(newCommand(jars), { cwd });

    expect(stderr).toMatch(words);
    expect([exitCode, existsSync(join(cwd, "lab"))]).toEqual([2, false]);
  });
});
