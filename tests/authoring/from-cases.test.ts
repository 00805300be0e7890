import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeEach } from "../grading/grading.ts";
import { below } from "../unit-tests/projects.ts";

const third = (print) => `const n = Number(require("fs").readFileSync(0, "utf8"));\nconsole.log(${print});`;
const PROBLEM = {
  "problem.yaml": "name: Thirds\nvalidator_flags: float_tolerance 1e-3\n",
  "data/sample/1.in": "1\r\n",
  "data/sample/1.ans": "About 0.3333\r\n",
  "data/secret/small/1.in": "2\n",
  "data/secret/small/1.ans": "About 0.6667\n",
  "data/secret/large/1.IN": "30\n",
  "data/secret/large/1.out": "About 10\n",
  "solution/thirds.js": third('"About", n / 3'),
};

async function made(files) {
  const cwd = folderWith(files);
  const ran = await gradehound(["new", "lab", "--cases", "data", "--solution", "solution"], { cwd });
  return { ...ran, lab: join(cwd, "lab") };
}

it("takes a Kattis problem's data, with its secret cases and its way of comparing", async () => {
  const { stdout, lab } = await made(PROBLEM);
  const results = await gradeEach(
    lab,
    {
      java: {
        "Thirds.java":
          'class Thirds { public static void main(String[] a) { System.out.printf("ABOUT%n%.5f", new java.util.Scanner(System.in).nextInt() / 3.0); } }',
      },
      whole: { "thirds.js": third('"About", Math.floor(n / 3)') },
    },
    "all",
  );

  expect(stdout).toContain("Cases: 1 public, 2 hidden.");
  expect([results.java.score, results.whole.score]).toEqual([100, 33.33]);
});

const READER = `import sys
print(open(input().strip()).read(), open("unit.txt").read(), *sys.argv[1:])`;

it.each([
  ["with arguments", { "1.in": "a.txt", "1.args": '"x y"', "1.out": "5 kg x y", "2.in": "a.txt", "2.out": "5 kg" }],
  ["by number", { "input1.txt": "a.txt \r\n", "output1.txt": "5 kg" }],
  ["in a folder each", { "t1/input.txt": "a.txt", "t1/a.txt": "5", "t1/expected_output.txt": "5 kg" }],
])("takes cases %s, with the files that they and the solution name", async (_, cases) => {
  const data = below("data", { "a.txt": "5", "unit.txt": "kg", ...cases });
  const { lab, stdout, stderr } = await made({ ...data, "solution/main.py": READER });
  const { right, wrong } = await gradeEach(lab, { right: { "main.py": READER }, wrong: { "main.py": "print(5)" } });

  expect(stdout, stderr).toContain("(see supplied/): unit.txt");
  expect([right.score, wrong.score]).toEqual([100, 0]);
});

it("gives no work a file that the solution only writes", async () => {
  const writer = 'open(input(), "w").write("done")\nopen("log.txt", "w").write("ran")';
  const data = below("data", { "1.in": "result.txt", "1.out": "", "result.txt": "done", "log.txt": "ran" });
  const { lab, stderr } = await made({ ...data, "solution/main.py": writer });
  const { right, idle } = await gradeEach(lab, {
    right: { "main.py": writer.replace('"w"', '"x"') },
    idle: { "main.py": writer.split("\n")[1] },
  });

  expect([right.score, idle.score, existsSync(join(lab, "supplied"))], stderr).toEqual([100, 0, false]);
});

it("gives no marks once a solution that reads the clock has stopped passing", async () => {
  const year = (offset) => `console.log(new Date().getUTCFullYear() + ${offset});`;
  const cases = { "data/1.in": "", "data/1.out": String(new Date().getUTCFullYear()) };
  const { lab, stderr } = await made({ ...cases, "solution/main.js": year(0) });
  const before = await gradeEach(lab, { right: { "main.js": year(0) } });
  writeFileSync(join(lab, "reference/javascript/main.js"), year(1));
  const after = await gradeEach(lab, { right: { "main.js": year(1) } });

  expect(stderr).toContain("The solution reads the clock");
  expect([before.right.score, after.right.status]).toEqual([100, "error"]);
});

it.each([
  [
    "a solution that differs from an answer",
    { "data/sample/1.ans": "About 0.4" },
    /does not print .*sample\/1\.ans:\n.*\n +- About 0\.4\n +\+ About 0\.33/,
  ],
  ["an input with no answer", { "data/sample/2.in": "5" }, /2\.in: there is no \.out or \.ans/],
  ["a problem with a validator", { "problem.yaml": "validation: custom" }, /validator of its own/],
  ["two programs", { "solution/other.js": "" }, /other and thirds could each be the program/],
])("refuses %s, and leaves nothing behind", async (_, changes, words) => {
  const { exitCode, stderr, lab } = await made({ ...PROBLEM, ...changes });

  expect(stderr).toMatch(words);
  expect([exitCode, existsSync(lab)]).toEqual([2, false]);
});
