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
