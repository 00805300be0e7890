import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mapValues } from "es-toolkit";
import { execa } from "execa";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { installed } from "../../harness/installation.ts";
import { findJdk } from "../../harness/languages/java/jdk.ts";
import { findPython } from "../../harness/languages/python/interpreter.ts";
import { COMMAND, folderWith } from "../gradehound.ts";
import { gradeClass, lab } from "../grading/grading.ts";
import { hasLandlock, runOn, USERS } from "../sandbox/machines.ts";
import { below } from "../unit-tests/projects.ts";
import { JDK_25 } from "./jdks.ts";
import { JAVA_25, ODD_JAVA, TYPED_JAVA } from "./odd-java.ts";
import { ODD_PYTHON, TYPED_PYTHON } from "./odd-python.ts";
import { ODD_SCRIPTS, TYPED_SCRIPTS } from "./odd-scripts.ts";

let assignment: string;
// The second case shows what the first left behind. Each one more would cost most of these programs a process or two.
beforeAll(async () => {
  assignment = await lab('const [a, b] = require("fs").readFileSync(0, "utf8").split("\\n"); console.log(+a + +b);', {
    "public/all-1.in": "3\n4\n",
    "hidden/all-2.in": "500\n-2\n",
  });
});

/** A folder for each program, in which it is ready to run. */
async function laidOut(programs, javaHome) {
  const folders = mapValues(programs, (files) => folderWith({ ...files, ".input": "3\n4\n" }));
  if (!javaHome) return folders;
  const isSource = (path) => path.endsWith(".java") && !path.includes("Unfinished");
  const lists = Object.entries(programs).map(([id, files]) => [folders[id], ...Object.keys(files).filter(isSource)]);
  const compiler = ["-XX:TieredStopAtLevel=1", installed("tests", "languages", "CompileEach.java")];
  await execa(join(javaHome, "bin", "java"), [...compiler, ...lists.map((lines) => lines.join("\n"))]);
  return folders;
}

/** Its output for "3" and "4" under the stock runtime, with a shell's own pipes. */
async function plainly(files, cwd, javaHome, isTyped) {
  const entry = Object.keys(files).find((path) => /^Main\./i.test(path));
  const command = javaHome
    ? [join(javaHome, "bin", "java"), "-Djava.awt.headless=true", "-Duser.home=.", "Main"]
    : [entry.endsWith(".py") ? (await findPython()).executable : process.execPath, entry];
  if (!isTyped)
    return (await execa("bash", ["-o", "pipefail", "-c", '"$@" < .input | cat', "-", ...command], { cwd })).stdout;
  const child = execa(command[0], command.slice(1), { cwd });
  for (const line of ["3\n", "4\n"]) {
    await hasSettled(child.pid);
    child.stdin.write(line);
  }
  child.stdin.end();
  return (await child).stdout;
}

/** A person types when the program has long stood still. */
async function hasSettled(pid) {
  const seen = [];
  const state = () => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const isStill = () => {
    seen.push([0, 11, 12].map((field) => state()[field]).join());
    return seen.length > 8 && seen.slice(-8).every((one) => one === seen.at(-1) && one.startsWith("S"));
  };
  await vi.waitUntil(isStill, { interval: 50, timeout: 60_000 });
}

const { home } = await findJdk();
const SUITES = [
  { name: "a script", piped: ODD_SCRIPTS, typed: TYPED_SCRIPTS, isPossible: true },
  { name: "a Python program", piped: ODD_PYTHON, typed: TYPED_PYTHON, isPossible: true },
  { name: "a Java program", piped: ODD_JAVA, typed: TYPED_JAVA, javaHome: home, isPossible: true },
  {
    name: "a program on JDK 25",
    piped: { ...ODD_JAVA, ...JAVA_25 },
    typed: TYPED_JAVA,
    javaHome: JDK_25,
    isPossible: !!JDK_25,
  },
];

for (const { name, piped, typed, javaHome, isPossible } of SUITES) {
  describe.runIf(isPossible && process.platform === "linux")(`${name} that is right under the plain runtime`, () => {
    const programs = { ...piped, ...typed };
    let reports: Awaited<ReturnType<typeof gradeClass>>;
    let folders: Record<string, string>;
    beforeAll(async () => {
      folders = await laidOut(programs, javaHome);
      reports = await gradeClass(assignment, programs, { JAVA_HOME: javaHome });
    });

    it.concurrent.for(Object.keys(programs))("gets full marks if it %s", async (id, { expect }) => {
      expect(await plainly(programs[id], folders[id], javaHome, id in typed)).toBe("7");
      expect(reports[id].score, reports[id].feedback).toBe(100);
    });
  });
}

it.runIf(hasLandlock)("gives the same marks to Python under Landlock, but holds a second process", async () => {
  const works = Object.entries(ODD_PYTHON).map(([id, files]) => below(id.replace(/\W+/g, "-"), files));
  const out = join(folderWith(), "out");
  const grade = ["grade", assignment, folderWith(Object.assign({}, ...works)), "--out", out, "--no-search"];
  await runOn({ user: USERS[0], lacks: ["namespaces"] }, [process.execPath, COMMAND, ...grade]);
  const { isolation, submissions } = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));

  expect([isolation, submissions.length]).toEqual(["landlock", works.length]);
  expect(submissions.filter(({ score }) => score !== 100)).toMatchObject([
    { id: "prints-from-another-process", status: "held" },
  ]);
});
