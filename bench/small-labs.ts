/** A lab of the size that most are: one function, eight cases, and a class that is half wrong. */
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import type { Report } from "../harness/grading/report/report.ts";
import { installed } from "../harness/installation.ts";
import { findJdk } from "../harness/languages/java/jdk.ts";
import { GRADEHOUND, onAllCores, timeGradehound } from "./measure.ts";
import { JUNIT } from "./unit-tests.ts";

export const SMALL_LABS = [
  { title: "Java, console", language: "java", hasTests: false },
  { title: "JavaScript, console", language: "javascript", hasTests: false },
  { title: "JUnit", language: "java", hasTests: true },
  { title: "vitest", language: "javascript", hasTests: true },
] as const;

type Lab = (typeof SMALL_LABS)[number];
type Files = Record<string, string>;

const SIZE = 120;
const SCRIPTED = 10;
/** After which the script stops a case's process, or a framework's whole run. */
const SECONDS = { aCase: 1, allTests: 5 };

/** The length of the longest run of equal items. `int` becomes `let` in JavaScript. */
const STYLES = [
  "int best = 0;\nint run = 0;\nfor (int i = 0; i < a.length; i++) {\nif (i > 0 && a[i] == a[i - 1]) { run++; } else { run = 1; }\nif (run > best) { best = run; }\n}\nreturn best;",
  "int best = 0;\nint i = 0;\nwhile (i < a.length) {\nint j = i;\nwhile (j < a.length && a[j] == a[i]) { j++; }\nbest = Math.max(best, j - i);\ni = j;\n}\nreturn best;",
  "if (a.length == 0) { return 0; }\nint best = 1;\nint start = 0;\nfor (int i = 1; i < a.length; i++) {\nif (a[i] != a[start]) { start = i; }\nbest = Math.max(best, i - start + 1);\n}\nreturn best;",
];

/** Written as students make them, and not drawn from the search's own changes. Each has its style's number. */
const MISTAKES: [style: number, find: string, replace: string][] = [
  [0, " else { run = 1; }", " else if (i == 0) { run = 1; }"],
  [0, "i > 0 && ", ""],
  [0, "if (run > best) { best = run; }\n}", "}\nif (run > best) { best = run; }"],
  [1, "i = j;\n", ""],
  [1, "j < a.length && ", "j < a.length - 1 && "],
  [1, "Math.max(best, j - i)", "j - i"],
  [2, "{ return 0; }", "{ EXIT(0); }"],
  [2, "if (a.length == 0) { return 0; }\n", ""],
  [2, "i - start + 1", "i - start"],
  [2, "a[start]", "a[0]"],
];

const CASES: [number[], number][] = [
  [[], 0],
  [[4], 1],
  [[1, 2, 3], 1],
  [[5, 5, 2], 2],
  [[3, 7, 7, 7], 3],
  [[1, 1, 2, 2, 2, 1], 3],
  [[9, 9, 9, 9, 0, 0, 8], 4],
  [[6, 6, 1, 6, 6, 2, 3, 3], 2],
];

function workOf({ language, hasTests }: Lab, body: string): Files {
  if (language === "java") {
    const main =
      "public static void main(String[] args) { var in = new java.util.Scanner(System.in); int[] a = new int[in.nextInt()];\nfor (int i = 0; i < a.length; i++) a[i] = in.nextInt();\nSystem.out.println(longest(a)); }";
    return {
      "Runs.java": `public class Runs {\nstatic int longest(int[] a) {\n${body.replace("EXIT", "System.exit")}\n}\n${hasTests ? "" : main}\n}`,
    };
  }
  const code = `function longest(a) {\n${body.replaceAll("int ", "let ").replace("EXIT", "process.exit")}\n}`;
  const main = 'console.log(longest(require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).slice(1).map(Number)));';
  return { "runs.js": hasTests ? `export ${code}` : `${code}\n${main}` };
}

const inputOf = (items: readonly number[]): string => `${[items.length, ...items].join("\n")}\n`;

function casesOf({ language, hasTests }: Lab): Files {
  if (!hasTests)
    return Object.fromEntries(
      CASES.flatMap(([items, due], i) => [
        [`${i}.in`, inputOf(items)],
        [`${i}.ans`, `${due}\n`],
      ]),
    );
  if (language === "javascript") {
    const each = `it.each(${JSON.stringify(CASES)})("%#", (a, due) => expect(longest(a)).toBe(due));`;
    return { "runs.test.js": `import { expect, it } from "vitest";\nimport { longest } from "./runs.js";\n${each}` };
  }
  const tests = CASES.map(
    ([items, due], i) => `@Test void t${i}() { Assertions.assertEquals(${due}, Runs.longest(new int[] {${items}})); }`,
  );
  return { "RunsTest.java": `import org.junit.jupiter.api.*;\nclass RunsTest {\n${tests.join("\n")}\n}` };
}

function write(folder: string, files: Files): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Milliseconds for each submission, and how many of the wrong ones get a line. */
export async function timeSmallLab(
  lab: Lab,
  scratch: string,
): Promise<{ ours: number; searching: number; theirs: number; theirsHalfWrong: number; located: string }> {
  const [folder, everyone] = [join(scratch, "lab"), join(scratch, "class")];
  const project = write(join(scratch, "project"), { ...casesOf(lab), ...workOf(lab, STYLES[0] ?? "") });
  const library = lab.hasTests && lab.language === "java" ? [`--library=${JUNIT}`] : [];
  await execa(GRADEHOUND[0], [
    GRADEHOUND[1],
    "new",
    folder,
    lab.hasTests ? "--tests" : "--cases",
    project,
    "--solution",
    project,
    ...library,
  ]);
  const members = Array.from({ length: SIZE }, (_, i) => {
    const [style = 0, find = "", replace = ""] =
      i % 2 ? (MISTAKES[(i >> 1) % MISTAKES.length] ?? []) : [i % STYLES.length];
    return write(
      join(everyone, `s${i}`),
      workOf(lab, (STYLES[style] ?? "").replace(find, replace).replaceAll("best", `best${i}`)),
    );
  });
  const grade = (...flags: string[]) => timeGradehound(["grade", folder, everyone, ...flags]);
  const { time } = await grade("--no-search", "--out", join(scratch, "marks"));
  const { time: searching } = await grade("--out", join(scratch, "out"));
  const { submissions }: Report = JSON.parse(readFileSync(join(scratch, "out", "report.json"), "utf8"));
  const wrong = submissions.filter(({ failures }) => failures.length > 0);
  const right = members.filter((_, i) => i % 2 === 0).slice(0, SCRIPTED);
  return {
    ours: time / SIZE,
    searching: searching / SIZE,
    theirs: await onAllCores(right, (cwd) => runScript(lab, cwd, true)),
    theirsHalfWrong: await onAllCores(members.slice(-2 * MISTAKES.length), (cwd) => runScript(lab, cwd, false)),
    located: `${wrong.filter(({ suspects }) => suspects).length} of ${wrong.length}`,
  };
}

/** What an instructor would write: the framework's own command, or a process for each case. */
async function runScript(lab: Lab, cwd: string, isRight: boolean): Promise<void> {
  const isJava = lab.language === "java";
  const jdk = await findJdk();
  if (lab.hasTests) write(cwd, casesOf(lab));
  if (isJava)
    await execa(jdk.tool("javac"), ["Runs.java", ...(lab.hasTests ? ["-cp", JUNIT, "RunsTest.java"] : [])], { cwd });
  // Unlike execa's option, the command `timeout` also ends a framework's workers.
  const run = (seconds: number, command: readonly string[], input = ""): Promise<unknown> =>
    execa("timeout", ["--signal=KILL", String(seconds), ...command], { cwd, input, reject: isRight });
  if (!lab.hasTests) {
    const command = isJava ? [jdk.tool("java"), "Runs"] : [process.execPath, "runs.js"];
    for (const [items] of CASES) await run(SECONDS.aCase, command, inputOf(items));
  } else if (isJava) {
    const launcher = ["-cp", [JUNIT, "."].join(delimiter), "org.junit.platform.console.ConsoleLauncher"];
    await run(SECONDS.allTests, [jdk.tool("java"), ...launcher, "--select-class", "RunsTest"]);
  } else {
    symlinkSync(installed("node_modules"), join(cwd, "node_modules"));
    await run(SECONDS.allTests, [
      process.execPath,
      installed("node_modules", "vitest", "vitest.mjs"),
      "run",
      "--no-cache",
    ]);
  }
}
