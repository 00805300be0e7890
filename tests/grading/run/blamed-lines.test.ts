import { expect, it } from "vitest";
import { doubler, gradeEach, javaMain } from "../grading.ts";

/** The stack is likeliest to fill up in the helper, which does nothing wrong. */
const recursion = (head, type) => `
${head} depth(${type} n) { return n > 0 ? 1 + depth(n - 1) : 0; }
${head} twice(${type} n) {
  depth(3);
  return 2 + twice(n);
}
`;

it("blames the call that repeats, and says so when a file ends with a brace still open", async () => {
  const results = await gradeEach(await doubler({ leastSteps: 1e8 }), {
    java: javaMain("twice(n);", recursion("static int", "int")),
    script: { "Main.js": `\n${recursion("function", "")}twice(1);` },
    openJava: { "Main.java": "class Main {\n  void main() {\n}\n\n" },
    openScript: { "Main.js": "if (true) {\n  console.log(1);\n\n" },
  });

  expect(results.java.feedback).toContain("Main.java:6: Your code overflowed the stack");
  expect(results.script.feedback).toContain("Main.js:6: Your code overflowed the stack");
  expect(results.openJava.feedback).toContain("Main.java:3: The file ends too early");
  expect(results.openScript.feedback).toContain("Main.js:2: The file ends too early");
});

it.each([
  ["as often", "j < 1"],
  ["less often", "j < 1 && i % 5 == 0"],
  ["more often", "j < 3"],
])("blames the endless loop, and not those inside it that turn %s", async (_, test) => {
  const inBraces = (head, int) => ({
    helper: `${head} help(${int && "int "}i) { for (${int || "let"} j = 0; ${test}; j++); }`,
    body: `for (${int || "let"} i = 0; ; i++) {\nfor (${int || "let"} j = 0; ${test}; j++);\nhelp(i); }`,
  });
  const [java, script] = [inBraces("static void", "int"), inBraces("function", "")];
  const inner = `j = 0\n    while ${test.replace("&&", "and")}: j += 1`;
  const results = await gradeEach(await doubler(), {
    java: javaMain(java.body, java.helper),
    script: { "Main.js": `${script.helper}\n\n\n${script.body}` },
    python: { "main.py": `def help(i):\n    ${inner}\nfor i in range(10**12):\n    ${inner}\n    help(i)` },
  });

  expect(Object.values(results).map(({ failures }) => failures[0].example.fault.place.line)).toEqual([4, 4, 4]);
});

it("gives the loop of a program that prints without end", async () => {
  const line = "a line that is long enough to pass the limit before the steps do";
  const results = await gradeEach(await doubler(), {
    java: javaMain(`for (int i = 0; i < 3; i++) n++;\nwhile (n > 0) System.out.println("${line}");`),
    script: { "Main.js": `for (let i = 0; i < 3; i++);\n\n\n\nfor (;;) console.log("${line}");` },
  });

  for (const { feedback } of Object.values(results)) {
    expect(feedback).toMatch(/Main\.\w+:5: Your code printed more than the limit .* seems never to end/);
  }
});

it("shows what a public case printed on standard error, with the student's own frames alone", async () => {
  const results = await gradeEach(
    await doubler(),
    {
      java: javaMain('try { Integer.parseInt("x" + n); } catch (Exception e) { e.printStackTrace(); }'),
      script: {
        "Main.js": 'console.error(new Error("cannot read x" + require("fs").readFileSync(0, "utf8").trim()));',
      },
      hidden: javaMain("System.err.println(n); System.out.println(n > 9 ? 0 : 2 * n);"),
    },
    "all",
  );
  const shown = ({ failures }) => failures[0].example.standardError.split("\n");

  expect(shown(results.java)).toEqual([
    'java.lang.NumberFormatException: For input string: "x1"',
    "\tat Main.main(Main.java:4)",
  ]);
  expect(shown(results.script)).toEqual(["Error: cannot read x1"]);
  expect(results.script.feedback).toContain("On standard error it printed:\n    Error: cannot read x1");
  expect(results.hidden.failures[0].hiddenExample.standardError).toBe("48611");
  expect(results.hidden.feedback).not.toContain("48611");
});
