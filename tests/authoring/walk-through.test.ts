import { appendFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { COMMAND, folderWith, PLAIN_ENV } from "../gradehound.ts";
import { hasJars, JUNIT5 } from "../unit-tests/projects.ts";
import { keepMistakes, read } from "./folders.ts";

const twice = (sum) => `class Twice { static int of(int n) { return ${sum}; } }`;
const testOf = (name, n) =>
  `import org.junit.jupiter.api.*;\nclass ${name} { @Test void doubles() { Assertions.assertEquals(${2 * n}, Twice.of(${n})); } }`;

/** What the page takes an instructor to have. */
const BROUGHT = {
  "src/main/java/Twice.java": twice("2 * n"),
  "src/test/java/TwiceTest.java": testOf("TwiceTest", 2),
  "src/test/java/SecretTest.java": testOf("SecretTest", 3),
  "handed-in/squares/Twice.java": twice("n * n"),
  "data/one.in": "1",
  "data/one.out": "2",
  "solution/main.js": 'console.log(2 * require("fs").readFileSync(0, "utf8"));',
};

/** An `sh` block is run, and a `text` block has lines of its output. Any other is the file named just above it. */
it.runIf(hasJars)("goes as docs/assignments.md says", async () => {
  const cwd = folderWith(BROUGHT);
  symlinkSync(JUNIT5, join(cwd, "junit.jar"));
  await execa("jar", ["--create", "--no-manifest", "--file", "submissions.zip", "-C", "handed-in", "."], { cwd });
  const blocks = read(installed("docs", "assignments.md")).matchAll(/([^\n]*)\n\n```(\w*)\n(.*?)^```$/gms);
  const env = { ...PLAIN_ENV, NODE: process.execPath, COMMAND };
  let output = "";
  for (const [, lead, kind, text] of blocks) {
    if (kind === "sh") {
      const script = `gradehound() { "$NODE" "$COMMAND" "$@"; }\n${text}`;
      output = (await execa("sh", ["-ec", script], { cwd, env, stdin: "ignore" })).stdout;
      if (text.includes("--from squirrel")) keepMistakes(join(cwd, "chase"), ["goes-round-again"]);
    } else if (kind === "text") {
      for (const line of text.trim().split("\n")) expect(output).toContain(line);
    } else {
      const path = join(cwd, /`([^`]+)`:$/.exec(lead)[1]);
      mkdirSync(dirname(path), { recursive: true });
      (lead.includes("to the end of") ? appendFileSync : writeFileSync)(path, text);
    }
  }

  expect(read(cwd, "reports/lab/grades.csv")).toMatch(/squares.*,50,/);
  expect(read(cwd, "doubling/public/one.golden")).toBe("2\n");
  expect(read(cwd, "reports/words/grades.csv")).toMatch(/doe-jane.*,40,/);
  expect(existsSync(join(cwd, "chase/public/corridor.golden"))).toBe(true);
});
