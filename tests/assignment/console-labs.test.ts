import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { read, rewrite, succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach, javaMain, lab } from "../grading/grading.ts";

const FS = 'const fs = require("fs"), n = Number(fs.readFileSync(0, "utf8"));';
const script = (body) => ({ "Main.js": FS + body });
const scores = (results) => Object.fromEntries(Object.entries(results).map(([id, { score }]) => [id, score]));
const item = (id, points, group = {}) => ({ id, title: id, points, groups: [{ id, title: id, ...group }] });

it("gives full marks for a difference in the sixteenth digit", async () => {
  const folder = await lab(`${FS}console.log((n - 32) * 5 / 9);`, { "public/hot.in": "2700\n" });
  const results = await gradeEach(folder, {
    regrouped: javaMain("System.out.println((n - 32) * (5.0 / 9));"),
    single: javaMain("System.out.println((n - 32) * (5f / 9));"),
  });

  expect(scores(results)).toEqual({ regrouped: 100, single: 0 });
});

it("compares as each group says, and points out a difference in spacing or letter case", async () => {
  const rubric = [item("loose", 60), item("strict", 40, { compare: { case: "exact" } })];
  const cases = { "public/loose.in": "1\n", "public/strict.in": "2\n" };
  const folder = await lab(`${FS}console.log("Twice:", 2 * n);`, cases, {
    rubric,
    compare: { space: "any", case: "any" },
  });
  const { shouting } = await gradeEach(folder, { shouting: script('console.log("TWICE:" + 2 * n);') });

  expect(shouting.score).toBe(60);
  expect(shouting.feedback).toContain("The output differs only in letter case.");
});

describe("a reference that writes files", () => {
  const reference = `${FS}fs.mkdirSync("out"); fs.writeFileSync("out/twice.txt", 2 * n + "\\n"); fs.writeFileSync("t" + process.hrtime.bigint(), "");`;
  const writing = (value) =>
    `new File("out").mkdir(); PrintWriter out = new PrintWriter("out/twice.txt"); out.print(${value});`;

  it("has them compared, however late they are written, but not its temporary ones", async () => {
    const results = await gradeEach(await lab(reference, { "public/one.in": "4\n", "public/two.in": "5\n" }), {
      right: javaMain(`${writing('2 * n + "\\r\\n"')} out.close();`),
      hook: javaMain(
        `${writing("2 * n")} Runtime.getRuntime().addShutdownHook(new Thread(() -> { try { Thread.sleep(200); } catch (Exception e) {} out.close(); }));`,
      ),
      atExit: script(
        'fs.mkdirSync("out"); process.on("exit", () => fs.writeFileSync("out/twice.txt", String(2 * n)));',
      ),
      neverClosed: javaMain(writing("2 * n")),
      misnamed: script('fs.writeFileSync("twice.txt", String(2 * n));'),
      empty: javaMain(""),
    });

    expect(scores(results)).toEqual({ right: 100, hook: 100, atExit: 100, neverClosed: 0, misnamed: 0, empty: 0 });
    expect(results.neverClosed.feedback).toContain("The file out/twice.txt is not as expected.");
    expect(results.misnamed.feedback).toContain("did not write the file out/twice.txt. It wrote twice.txt.");
  });

  it("asks for none where its golden was recorded without them", async () => {
    const folder = await lab(`${reference}console.log(n);`, { "public/one.in": "4\n" });
    rewrite(folder, "public/recorded.json", (text) =>
      JSON.stringify(JSON.parse(text), (key, value) => (key === "files" ? undefined : value)),
    );

    expect(scores(await gradeEach(folder, { prints: script("console.log(n);") }))).toEqual({ prints: 100 });
  });
});

it("shows the small file that a failed case reads, and says if the program printed nothing or exited", async () => {
  const reading = (times) => `console.log(${times} * require("fs").readFileSync(process.argv[2], "utf8"));`;
  const folder = await lab(reading(2), { "public/one.args": "n.txt", "public/n.txt": "21\n" });
  const { wrong, silent, exits } = await gradeEach(folder, {
    wrong: { "Main.js": reading(3) },
    silent: { "Main.js": `function main() { ${reading(2)} }` },
    exits: { "Main.js": "process.exit(1);" },
  });

  expect(wrong.failures[0].example.sketch).toBe("Arguments: n.txt\nThe file n.txt:\n21");
  expect(silent.feedback).toContain("The program printed nothing.");
  expect(exits.feedback).toContain("The program should end with exit status 0.");
});

it("compares the exit status", async () => {
  const folder = await lab(`${FS}console.log("No"); process.exit(n);`, { "public/one.in": "1\n" });
  const results = await gradeEach(folder, {
    exits: javaMain('System.out.println("No"); System.exit(n);'),
    throws: script('console.log("No"); throw new Error();'),
    returns: javaMain('System.out.println("No");'),
    other: script('console.log("No"); process.exitCode = 2;'),
    crashes: script("null.x;"),
  });

  expect(scores(results)).toEqual({ exits: 100, throws: 100, returns: 0, other: 0, crashes: 0 });
  expect(results.returns.feedback).toContain("ended with exit status 0, not 1.");
  expect(results.crashes.feedback).toContain("Main.js:1: Your code threw TypeError");
});

it("refuses a group that an empty program would pass, unless it needs another", async () => {
  const [reference, cases] = [`${FS}if (n) console.log(n);`, { "public/some.in": "1\n", "public/none.in": "0\n" }];
  const labWith = (none) => lab(reference, cases, { rubric: [item("some", 50), item("none", 50, none)] });

  await expect(labWith({})).rejects.toThrow('an empty program would pass "none"');
  const results = await gradeEach(await labWith({ needs: ["some"] }), { empty: javaMain("") });
  expect(results.empty.score).toBe(0);
});

it("shows a wrong run with the typed lines after their prompts", async () => {
  const asking = (operator) => ({
    "Main.js": `const lines = require("readline/promises").createInterface(process.stdin, process.stdout);
      (async () => { console.log("Area", (await lines.question("Width: ")) ${operator} (await lines.question("Height: "))); lines.close(); })();`,
  });
  const folder = await lab(
    'const fs = require("fs"), ask = (prompt) => { fs.writeSync(1, prompt); const b = Buffer.alloc(2); fs.readSync(0, b); return Number(b); }; console.log("Area", ask("Width: ") * ask("Height: "));',
    { "public/small.in": "3\n4\n" },
  );
  const results = await gradeEach(folder, {
    script: asking("-"),
    java: {
      "Main.java": `class Main { public static void main(String[] args) { var in = new java.util.Scanner(System.in);
        System.out.print("Width: "); int w = in.nextInt(); System.out.print("Height: "); System.out.println("Area " + (w - in.nextInt())); } }`,
    },
  });

  expect(results.java.failures[0].example.diff.map(({ text }) => text)).toEqual([
    "Width: 3⏎",
    "Height: 4⏎",
    "Area 12",
    "Area -1",
  ]);
  expect(results.script.feedback).toMatch(/Expected run.*\n +Width: 3⏎\n +Height: 4⏎\n +Area 12\n/);
});

it.each([
  ["less-half", 25],
  ["proportional", 80],
  ["all-or-nothing", 0],
])("scores three public cases and one of two hidden ones as %s", async (scoring, score) => {
  const cases = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n > 3 ? "hidden" : "public"}/${n}.in`, `${n}\n`]));
  const folder = await lab(`${FS}console.log(n);`, cases, { scoring });

  expect((await gradeEach(folder, { slip: script("console.log(n % 5);") }, "all")).slip.score).toBe(score);
});

it("counts a group of hidden cases in the mark, and leaves it out of a student's check", async () => {
  const rubric = [item("small", 70), item("large", 30)];
  const parts = [{ id: "main", title: "Main", entry: "word-count" }];
  const files = {
    "public/small.in": "1\n",
    "hidden/large.in": "9\n",
    "reference/javascript/word-count.js": `${FS}console.log(n);`,
  };
  const folder = await lab("", files, { rubric, parts });
  const work = { "WordCount.java": javaMain("System.out.println(n % 5);")["Main.java"].replace("Main", "WordCount") };
  const checked = await gradehound(["check", folder, folderWith(work)]);

  expect(checked.exitCode).toBe(0);
  expect(checked.stdout).toMatch(/70 out of 70.*30 more marks come from hidden cases alone/s);
  expect((await gradeEach(folder, { work }, "all")).work).toMatchObject({ score: 70, maxScore: 100 });
});

it("lets a driver call an exported function, and test an exception's class", async () => {
  const folder = folderWith({
    "assignment.json": JSON.stringify({
      ...{ version: 1, name: "half", title: "Half", kind: "module", reference: "reference", judge: "judge.ts" },
      parts: [{ id: "half", title: "Half", entry: "half" }],
      rubric: [item("all", 100)],
      drivers: { script: "driver.ts", java: "HalfDriver.java" },
    }),
    "judge.ts": `const ask = async (session, text) => (await session.ask([text.trim()]))[0].text;
      export default { extensions: [".n"], read: (file) => file.text, record: (n, reference) => ask(reference("half"), n),
        cases: (n, golden) => [{ part: "half", run: async (student) => (await ask(student, n)) === golden.text }],
        judge: (traces) => traces.map((ok) => [ok ? { kind: "right", groups: ["all"] } : { kind: "wrong", groups: ["all"], answer: "", size: 0, explain: () => ({ where: "", summary: "" }) }]) };`,
    "driver.ts": `export default (student) => (n, reply) => {
      try { reply(String(student.exportedFunction("half")(Number(n)) + student.exportedClass("half", [])(0))); }
      catch (error) { reply(String(error instanceof student.exportedClass("Odd", []))); } };`,
    "HalfDriver.java": `public record HalfDriver(gradehound.Student student) implements gradehound.Driver {
      public void answer(String n, StringBuilder reply) throws Throwable {
        try { reply.append(student.method(int.class, "half", int.class).invoke(null, Integer.parseInt(n))); }
        catch (java.lang.reflect.InvocationTargetException e) { reply.append(student.type("Odd").isInstance(e.getCause())); } } }`,
    "reference/typescript/half.ts":
      "export class Odd extends Error {}\nexport function half(n: number) { if (n % 2) throw new Odd(); return n / 2; }",
    "public/even.n": "4",
    "public/odd.n": "3",
  });
  await succeed(["golden", folder]);
  const inJava = (thrown) => ({
    "Half.java": `class Odd extends Error {} class Half { static int half(int n) { if (n % 2 > 0) throw new ${thrown}(); return n / 2; } }`,
  });
  const inScript = (thrown) => ({
    "half.js": `export class Odd extends Error {}\nexport const half = (n) => { if (n % 2) throw new ${thrown}(); return n >> 1; };`,
  });
  const results = await gradeEach(folder, {
    ...{ java: inJava("Odd"), script: inScript("Odd") },
    ...{ javaOther: inJava("Error"), scriptOther: inScript("Error") },
  });

  expect([read(join(folder, "public/even.golden")), read(join(folder, "public/odd.golden"))]).toEqual(["2", "true"]);
  expect(scores(results)).toEqual({ java: 100, script: 100, javaOther: 0, scriptOther: 0 });
});
