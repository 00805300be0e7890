import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import type { Assignment } from "../harness/assignment/assignment.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import type { Report } from "../harness/grading/report/report.ts";
import { findJdk } from "../harness/languages/java/jdk.ts";
import { findPython } from "../harness/languages/python/interpreter.ts";
import type { Work } from "../harness/languages/work.ts";
import { type Errand, errandsOf } from "./errands.ts";
import { type Member, makeUpClass } from "./made-up-class.ts";
import { onAllCores, timeGradehound } from "./measure.ts";
import { type PlainBuild, plainBuilder } from "./plain-build.ts";

const SCRIPTED = 20;
const MARKER = "\x1f";

/** Milliseconds for each submission. */
export interface ClassTimes {
  gradehound: number;
  processForEachCase: number;
  oneProcess: number;
  floor: number;
}

/** Grades with every case, the sandbox and every report. Fails unless just the right work got full marks. */
export async function gradeMadeUpClass(
  assignment: Assignment,
  language: LanguageName,
  size: number,
  scratch: string,
  unnamed?: Work[],
) {
  const members = await makeUpClass(assignment, language, size, join(scratch, "class"), unnamed);
  const out = join(scratch, "report");
  const { time, megabytes } = await timeGradehound(["grade", assignment.folder, join(scratch, "class"), "--out", out]);
  const report: Report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  const scores = new Map(report.submissions.map(({ id, score }) => [id, score]));
  const odd = members.find(({ folder, kind }) => (scores.get(basename(folder)) === 100) !== (kind === "right"));
  if (odd) throw new Error(`${odd.folder} is ${odd.kind}, but scored ${scores.get(basename(odd.folder))}`);
  return { members, time, megabytes };
}

/**
 * The scripts put the same cases to right submissions only. They have no sandbox, count no steps, compare nothing
 * and write no report, so the comparison leans their way.
 */
export async function compareWithScripts(
  assignment: Assignment,
  language: LanguageName,
  size: number,
  scratch: string,
  unnamed?: Work[],
): Promise<ClassTimes> {
  const [errands, build] = await Promise.all([errandsOf(assignment), plainBuilder(assignment, language)]);
  const { members, time } = await gradeMadeUpClass(assignment, language, size, scratch, unnamed);
  const few = members.filter((member) => member.kind === "right").slice(0, SCRIPTED);
  const script = (name: string, run: (built: PlainBuild, cwd: string) => Promise<void>): Promise<number> =>
    onAllCores(few, async (member: Member) => {
      const out = join(scratch, name, basename(member.folder));
      mkdirSync(join(out, "work"), { recursive: true });
      await run(await build(member, out), join(out, "work"));
    });

  const [file = "", ...args] = await emptyProgram(language, scratch);
  return {
    gradehound: time / size,
    processForEachCase: await script("each", async (built, cwd) => {
      for (const errand of errands)
        await (assignment.kind === "program" ? runAsProgram(built, errand, cwd) : runInRunner(built, [errand], cwd));
    }),
    oneProcess: await script("one", (built, cwd) => runInRunner(built, errands, cwd)),
    floor: await onAllCores(few, () => execa(file, args)),
  };
}

async function runInRunner(
  { runner: [file = "", ...args], prelude }: PlainBuild,
  errands: readonly Errand[],
  cwd: string,
): Promise<void> {
  // Uncounted code still calls System.exit, so a runner that ends early is followed by another.
  for (let rest = errands; rest.length > 0; ) {
    const input = `hello ${MARKER} false false 1\n${prelude}${rest.map((errand) => errand.lines).join("")}`;
    const { stdout } = await execa(file, args, { input, cwd, reject: false });
    if (new RegExp(`${MARKER}\\d+!\\w* (crash|mismatch)`).test(stdout) || !stdout.includes("ready"))
      throw new Error(`A script failed in ${cwd}`);
    let answers = stdout.split(MARKER).length - 2;
    const unfinished = rest.findIndex((errand) => {
      answers -= errand.answers;
      return answers < 0;
    });
    rest = unfinished < 0 ? [] : rest.slice(unfinished + 1);
  }
}

async function runAsProgram(
  { program: [file = "", ...args] }: PlainBuild,
  { invocations }: Errand,
  cwd: string,
): Promise<void> {
  for (const { args: own, files = {}, stdin = "" } of invocations) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    await execa(file, [...args, ...own], { input: stdin, cwd });
  }
}

async function emptyProgram(language: LanguageName, scratch: string): Promise<string[]> {
  if (language === "python") return [(await findPython()).executable, "-c", ""];
  if (language !== "java") return [process.execPath, "-e", ""];
  const jdk = await findJdk();
  writeFileSync(join(scratch, "Empty.java"), "class Empty { public static void main(String[] args) {} }");
  await execa(jdk.tool("javac"), [join(scratch, "Empty.java")]);
  return [jdk.tool("java"), "-cp", scratch, "Empty"];
}
