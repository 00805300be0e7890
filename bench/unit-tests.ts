import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { readSources } from "../harness/assignment/folders.ts";
import type { Report } from "../harness/grading/report/report.ts";
import { installed } from "../harness/installation.ts";
import { findJdk } from "../harness/languages/java/jdk.ts";
import { loadAssignment } from "../harness/languages/languages.ts";
import { findPython } from "../harness/languages/python/interpreter.ts";
import { makeUpClass } from "./made-up-class.ts";
import { GRADEHOUND, onAllCores, timeGradehound } from "./measure.ts";

/** Which tests, and whether the instructor's own installation runs them in place of the quick runner. */
export const SUITES = [
  { title: "JUnit", language: "java", isInstalled: false, size: 300 },
  { title: "vitest, on the quick runner", language: "typescript", isInstalled: false, size: 300 },
  { title: "vitest, installed", language: "typescript", isInstalled: true, size: 40 },
  { title: "pytest", language: "python", isInstalled: false, size: 100 },
] as const;

export const JUNIT = process.env.JUNIT_CONSOLE ?? "/usr/share/java/junit-platform-console-standalone.jar";
const SCRIPTED = 20;

export type BenchSuite = (typeof SUITES)[number];

/** Makes an assignment of a KD-tree's unit tests. `supplied` are the folders of the files that a student is given. */
export async function newLab(
  { language, isInstalled }: BenchSuite,
  scratch: string,
  ...flags: string[]
): Promise<{ lab: string; solution: string; tests: string; supplied: string[] }> {
  const tests = installed("bench", "unit-tests", language);
  const supplied = [installed("cases", "kdtree", "supplied", language)].filter(existsSync);
  const [lab, solution] = [join(scratch, "lab"), join(scratch, "solution")];
  for (const folder of [installed("reference", "kdtree", language), ...supplied])
    cpSync(folder, solution, { recursive: true });
  cpSync(tests, join(scratch, "tests"), { recursive: true });
  const libraries = language === "java" ? [JUNIT] : isInstalled ? [installVitest(scratch)] : [];
  const project = ["--tests", join(scratch, "tests"), "--solution", solution, ...flags];
  await execa(GRADEHOUND[0], [GRADEHOUND[1], "new", lab, ...project, ...libraries.map((one) => `--library=${one}`)]);
  return { lab, solution, tests, supplied };
}

/** Milliseconds for each submission of a KD-tree, on the same unit tests: here, and under the framework's own command. */
export async function compareWithFramework(
  suite: BenchSuite,
  scratch: string,
): Promise<{ ours: number; searching: number; theirs: number }> {
  const { language, size } = suite;
  const { lab, tests, supplied } = await newLab(suite, scratch);
  const out = join(scratch, "report");
  const members = await makeUpClass(loadAssignment("kdtree"), language, size, join(scratch, "class"));
  for (const { folder } of members) for (const one of supplied) cpSync(one, folder, { recursive: true });
  const grade = (...flags: string[]) => timeGradehound(["grade", lab, join(scratch, "class"), ...flags]);
  const { time } = await grade("--no-search", "--out", out);
  const { time: searching } = await grade("--out", join(scratch, "searched"));
  const { submissions }: Report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  const right = members.filter(({ kind }) => kind === "right");
  const short = right.find(({ folder }) => !submissions.some(({ id, score }) => folder.endsWith(id) && score === 100));
  if (short) throw new Error(`${short.folder} is right, but lost marks`);

  return {
    ours: time / size,
    searching: searching / size,
    theirs: await onAllCores(right.slice(0, SCRIPTED), async ({ folder }) =>
      (await FRAMEWORKS[language](folder, tests))(),
    ),
  };
}

/** Gives the project's node_modules. Its configuration has a setting that the quick runner lacks. */
function installVitest(project: string): string {
  writeFileSync(join(project, "package.json"), JSON.stringify({ devDependencies: { vitest: "*" } }));
  writeFileSync(join(project, "vitest.config.mjs"), "export default { test: { clearMocks: true } };");
  symlinkSync(installed("node_modules"), join(project, "node_modules"));
  return join(project, "node_modules");
}

/** Each puts the tests beside the work in `folder`, and resolves to what runs them once. */
export const FRAMEWORKS: Record<
  BenchSuite["language"],
  (folder: string, tests: string) => Promise<() => Promise<unknown>>
> = {
  async java(folder, tests) {
    const jdk = await findJdk();
    const sources = [folder, tests].flatMap((one) =>
      readSources(one, (path) => path.endsWith(".java")).map(({ path }) => join(one, path)),
    );
    const classes = join(folder, "classes");
    await execa(jdk.tool("javac"), ["-cp", JUNIT, "-d", classes, ...sources]);
    const launcher = ["-cp", [JUNIT, classes].join(delimiter), "org.junit.platform.console.ConsoleLauncher"];
    return () => execa(jdk.tool("java"), [...launcher, "--scan-classpath", classes, "--fail-if-no-tests"]);
  },
  async typescript(folder, tests) {
    for (const { path, text } of readSources(tests))
      writeFileSync(join(folder, path), text.replace(/"\.\..*\//, '"./'));
    symlinkSync(installed("node_modules"), join(folder, "node_modules"));
    const vitest = installed("node_modules", "vitest", "vitest.mjs");
    return () => execa(process.execPath, [vitest, "run", "--no-cache"], { cwd: folder });
  },
  async python(folder, tests) {
    cpSync(tests, folder, { recursive: true });
    const { executable } = await findPython();
    return () => execa(executable, ["-m", "pytest"], { cwd: folder });
  },
};
