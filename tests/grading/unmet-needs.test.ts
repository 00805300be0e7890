import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { languageOf } from "../../harness/languages/languages.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { zip } from "../intake/fixtures.ts";
import { JDK_25 } from "../languages/jdks.ts";
import { doubler, gradeClass, javaMain, lab } from "./grading.ts";

const PRINT = "System.out.println(2 * n);";
const READ = 'const n = Number(require("fs").readFileSync(0, "utf8"));';
const js = (body) => ({ "Main.js": `${READ}\n${body}` });
const importing = (line) => ({ "Main.java": `${line}\n${javaMain(PRINT)["Main.java"]}` });
const LEGACY = `${READ} function twice(_: object, __: string, about: PropertyDescriptor) { const old = about.value; about.value = (x: number) => 2 * old(x); }
  class A { @twice same(x: number) { return x; } } console.log(new A().same(n));`;

const NEWER_JAVA = {
  "a method": [javaMain("System.out.println(List.of(2 * n).getLast());"), "Java 21, for java.util.List.getLast"],
  "a static method": [
    javaMain("System.out.println(Math.clamp(2 * n, 0, 999999));"),
    "Java 21, for java.lang.Math.clamp",
  ],
  "a class": [javaMain("IO.println(2 * n);"), "Java 25, for java.lang.IO"],
  "a switch on types": [
    javaMain("Object o = n; System.out.println(switch (o) { case Integer i when i > 0 -> 2 * i; default -> 0; });"),
    "Java 21",
  ],
  "a record pattern": [
    javaMain("Object o = new Box(n); if (o instanceof Box(int m)) System.out.println(2 * m);", "record Box(int n) {}"),
    "Java 21",
  ],
  "an unnamed variable": [javaMain(`for (int _ : new int[1]) ${PRINT}`), "Java 22"],
  "a closed executor": [
    javaMain(`try (var pool = java.util.concurrent.Executors.newCachedThreadPool()) { ${PRINT} }`),
    "Java 21",
  ],
  "a file without a class": [
    { "Main.java": "void main() { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }" },
    "Java 25",
  ],
};

const HELD = {
  ...NEWER_JAVA,
  JavaFX: [importing("import javafx.util.Pair; class Kept { Pair pair; }"), "JavaFX"],
  "a published library": [importing("import com.google.gson.Gson; class Kept { Gson gson; }"), "com.google.gson"],
  "its own jar": [
    { ...javaMain("StdOut.println(2 * n);"), "lib/stdlib.jar": await zip({ "StdOut.class": "" }) },
    "lib/stdlib.jar",
  ],
  "a console": [javaMain('System.console().printf("%d%n", 2 * n);'), "a console"],
  "a console that it asks for politely": [
    { "Main.java": "class Main { public static void main(String[] a) { if (System.console() == null) return; } }" },
    "a console",
  ],
  "a window": [javaMain(`javax.swing.JOptionPane.showMessageDialog(null, "Hello"); ${PRINT}`), "a screen"],
  "another program": [javaMain(`new ProcessBuilder("clear").start().waitFor(); ${PRINT}`), "another program"],
  "many threads": [
    javaMain(
      "var pool = java.util.concurrent.Executors.newFixedThreadPool(64); for (int i = 0; i < 64; i++) pool.submit(() -> {}); Thread.sleep(9000);",
    ),
    "threads",
  ],
  "an npm package": [js('require("chalk"); console.log(2 * n);'), "the npm package chalk"],
  "a scoped package": [
    { "Main.mjs": 'import { input } from "@inquirer/prompts/x"; input();' },
    "the npm package @inquirer/prompts",
  ],
  "a terminal": [js('require("fs").openSync("/dev/tty"); console.log(2 * n);'), "a console"],
  "a log in /tmp": [js('require("fs").writeFileSync("/tmp/lab/log", ""); console.log(2 * n);'), "the folder /tmp"],
  "a dot file": [
    { ...js('require("fs").readFileSync(".env"); console.log(2 * n);'), ".env": "A=1" },
    "starts with a dot",
  ],
  "a path that only Windows reads": [
    { ...javaMain(`new FileReader("Data" + "\\\\" + "a.txt"); ${PRINT}`), "data/a.txt": "" },
    "data/a.txt",
  ],
  "work beside an editor's template": [
    {
      ...javaMain('System.out.println("Hello");'),
      "Twice.java": "class Twice { public static void main(String[] a) {} }",
    },
    "Twice.java, which may be the work",
  ],
  "its tsconfig.json": [{ "Main.ts": LEGACY }, "tsconfig.json"],
};

const RIGHT = {
  "paths as Windows reads them": {
    ...js('require(".\\\\lib\\\\p")(require("fs").readFileSync("Data\\\\By.txt") * n);'),
    "lib/p.js": "module.exports = console.log;",
    "data/by.txt": "2",
  },
  "paths in a tsconfig.json with comments": {
    "app/tsconfig.json": '{ "extends": "./base", /* none */ "compilerOptions": { "strict": true, } }',
    "app/base.json":
      '{ "compilerOptions": { "baseUrl": "src", "paths": { "@lib/*": ["none/*", "lib/*"], "two": ["lib/two.ts"] } } }',
    "app/src/Main.ts": `import { times } from "@lib/times"; import two from "two"; import "lib/two"; ${READ} console.log(times(two, n));`,
    "app/src/lib/times.ts": "export const times = (a: number, b: number) => a * b;",
    "app/src/lib/two.ts": "export default 2;",
  },
  "legacy decorators": {
    "Main.ts": LEGACY,
    "tsconfig.json": '{ "compilerOptions": { "experimentalDecorators": true } }',
  },
  "standard decorators": {
    "Main.ts": `${READ} const twice = (old: any) => (x: number) => 2 * old(x); class A { @twice same(x: number) { return x; } } console.log(new A().same(n));`,
  },
  "a package that it can do without": js('try { require("chalk"); } catch {} console.log(2 * n);'),
  "a package's types alone": { "Main.ts": `import type { Key } from "ink"; ${READ} console.log(2 * n);` },
};

const WRONG = {
  "a misspelt package": [importing("import java.utils.*;"), "Main.java:1: package java.utils does not exist"],
  "a missing class": [javaMain("Helper.run();"), "cannot find symbol symbol: variable Helper"],
  "a method that no Java has": [javaMain('"".getLast();'), "cannot find symbol"],
  "a brace too many": [
    { "Main.java": "public class Main { int a; }\npublic static void main(String[] a) {} }" },
    "Main.java:2",
  ],
  "thousands of errors": [js("let a = 1;\n".repeat(40_000)), "Main.js:3: Identifier 'a' has already been declared"],
  "a syntax error": [js("let = = 1;"), "Main.js:2: Unexpected token"],
};

const gradeUnsearched = (assignment, works, env = {}) => gradeClass(assignment, works, env, ["--no-search"]);

describe("work that needs what the grader lacks", () => {
  let [assignment, reports] = [];
  const first = (table) => Object.fromEntries(Object.entries(table).map(([id, [files]]) => [id, files]));
  beforeAll(async () => {
    assignment = await doubler({}, { releases: { java: 17 } });
    reports = await gradeUnsearched(assignment, {
      ...first({ ...HELD, ...WRONG }),
      ...RIGHT,
      newerNode: js("console.log(Object.groupBy([2 * n], () => 0)[0][0]);"),
      wrongCase: js('require("readLine");'),
      noDot: { ...js('require("helper");'), "helper.js": "" },
    });
  });

  it.each(Object.keys(HELD))("is held, with the reason, for %s", (id) => {
    expect(reports[id], reports[id].feedback).toMatchObject({
      status: "held",
      reasons: [expect.stringContaining(HELD[id][1])],
    });
  });

  it.each(Object.keys(RIGHT))("gets full marks with %s", (id) => {
    expect(reports[id].score, reports[id].feedback).toBe(100);
  });

  it("is held for a function of a later Node, unless this Node has it", () => {
    const held = { status: "held", reasons: [expect.stringContaining("Node 22, for Object.groupBy")] };
    expect(reports.newerNode).toMatchObject("groupBy" in Object ? { score: 100 } : held);
  });

  it.each(Object.keys(WRONG))("is not %s, which keeps its marks and is listed for staff", (id) => {
    const listed = reports[id].stdout
      .split("Does not compile")[1]
      .split("\n")
      .find((line) => line.includes(` ${reports[id].id} `));
    expect(reports[id].score).toBe(0);
    expect(listed).toContain(WRONG[id][1]);
  });

  it("is not an import of its own file that lacks the dot, or of Node's in the wrong case", () => {
    expect([reports.noDot.score, reports.wrongCase.score]).toEqual([0, 0]);
  });

  it("is told so by check", async () => {
    const { exitCode, stdout } = await gradehound(["check", assignment, folderWith(HELD.JavaFX[0])]);
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/Held.*\n.*JavaFX/)]);
  });

  describe.runIf(JDK_25)("on JDK 25", () => {
    const env = { JAVA_HOME: JDK_25 };

    it("is held just the same where the assignment names Java 17", async () => {
      const newer = await gradeUnsearched(assignment, { ...first(NEWER_JAVA), right: javaMain(PRINT) }, env);
      for (const [id, [, reason]] of Object.entries(NEWER_JAVA)) expect(newer[id].reasons.join(), id).toContain(reason);
      expect(newer.right.score).toBe(100);
    });

    it("gets full marks where it names none", async () => {
      const newer = await gradeClass(await doubler(), first(NEWER_JAVA), env);
      expect(Object.values(newer).map(({ score }) => score)).toEqual(Object.keys(NEWER_JAVA).map(() => 100));
    });
  });
});

it("holds printed text that may have been misread, and no other mistake in such a file", async () => {
  const assignment = await lab('console.log("Łódź café");', { "public/all.in": "" });
  const saved = (text) => ({ "Main.js": Buffer.from(`console.log("${text}");`, "latin1") });
  const reports = await gradeUnsearched(assignment, {
    centralEuropean: saved("\xa3\xf3d\x9f caf\xe9"),
    western: saved("\\u0141\xf3d\\u017a caf\xe9"),
    westernAndWrong: saved("\\u0141\xf3d\\u017a tea"),
    utf8AndWrong: { "Main.js": 'console.log("Łódź cafè");' },
    printsLatin1: { "Main.js": 'process.stdout.write("Łódź caf"); process.stdout.write(Buffer.from("é", "latin1"));' },
  });

  expect(Object.entries(reports).map(([id, { score, reasons }]) => [id, score ?? reasons.join()])).toEqual([
    ["centralEuropean", expect.stringContaining("encoding of Main.js may have been misread")],
    ["western", 100],
    ["westernAndWrong", 0],
    ["utf8AndWrong", 0],
    ["printsLatin1", expect.stringContaining("not UTF-8")],
  ]);
});

it.each([
  [{}, 25, 24],
  [{ releases: { java: 21, node: 22 } }, 21, 22],
])("names one Java and one Node in all that is handed out, given %j", async (settings, java, node) => {
  const [assignment, cwd] = [await doubler({}, settings), folderWith()];
  await gradehound(["kit", assignment, "kit", "--language", "java"], { cwd });
  await gradehound(["gradescope", assignment, "a.zip"], { cwd });
  await execa("unzip", ["a.zip", "-d", "zip"], { cwd });
  const read = (path) => readFileSync(join(cwd, path), "utf8");

  expect(read("kit/.github/workflows/check.yml")).toMatch(
    new RegExp(`node-version: ${node}\\n[^]*java-version: ${java}\\n`),
  );
  expect(read("kit/README.md")).toContain(`graded on Java ${java}`);
  expect(read("zip/setup.sh")).toMatch(new RegExp(`openjdk-${java}-jdk[^]*latest-v${node}\\.x`));
  for (const checker of ["kit/.gradehound", "zip/gradehound"]) {
    expect(JSON.parse(read(`${checker}/cases/doubler/assignment.json`)).releases).toEqual({
      java,
      node,
      python: "3.12",
    });
  }
});

it("builds the Dockerfile with the same by default", () => {
  const [java, node] = ["java", "javascript"].map((name) => languageOf(name).machine.defaultRelease);
  expect(readFileSync(installed("Dockerfile"), "utf8")).toContain(`ARG JAVA=${java}\nARG NODE=${node}\n`);
});
