/** `npm run bench -- [part] [assignment] [language]`. docs/performance.md has the method. */

import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { median } from "es-toolkit";
import type { Assignment } from "../harness/assignment/assignment.ts";
import { builtInNames } from "../harness/assignment/load.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import { cleanUpOnExit, temporaryFolder } from "../harness/cleanup.ts";
import { loadAssignment } from "../harness/languages/languages.ts";
import type { Work } from "../harness/languages/work.ts";
import { compareWithScripts, gradeMadeUpClass } from "./class.ts";
import { timeCheck, timeJavac, timeTenfoldField } from "./latency.ts";
import { timeMarking } from "./marking.ts";
import { compareWithCheckout } from "./release.ts";
import { timeSearches } from "./search.ts";
import { markPairs } from "./second-slip.ts";
import { unnamedWorks } from "./slips.ts";
import { SMALL_LABS, timeSmallLab } from "./small-labs.ts";
import { countResults } from "./steady.ts";
import { timeStudentTests } from "./student-tests.ts";
import { compareWithFramework, SUITES } from "./unit-tests.ts";

const [part, name, language] = process.argv.slice(2);
const assignments = (name ? [name] : builtInNames()).map(loadAssignment);
const CLASS_SIZE = 300;
const LARGE_CLASS_SIZE = 3000;
const WRONG_CLASS_SIZE = 60;
const SEARCHES = 9;

const ms = (time: number): string => `${time.toFixed(0)} ms`;
const times = (a: number, b: number): string => `${(a / b).toFixed(1)}×`;

const spreadOf = (calls: readonly number[]): string =>
  `median ${times(median(calls), 1)}, longest ${times(Math.max(...calls), 1)}`;

const languagesOf = ({ languages }: Assignment): LanguageName[] => languages.filter((one) => one === (language ?? one));

async function inScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder();
  return use(folder.path).finally(folder.remove);
}

async function printClass(assignment: Assignment, one: LanguageName, size: number, unnamed?: Work[]): Promise<void> {
  const { gradehound, oneProcess, processForEachCase, floor } = await inScratch((folder) =>
    compareWithScripts(assignment, one, size, folder, unnamed),
  );
  const against = (time: number): string => `${ms(time)} (${times(time, gradehound)})`;
  console.log(
    `${assignment.name}, ${one}${unnamed ? `, half from ${unnamed.length} unnamed mistakes` : ""}: gradehound ${ms(gradehound)}; one process ${against(oneProcess)}; a process for each case ${against(processForEachCase)}; floor ${ms(floor)}`,
  );
}

const PARTS: Record<string, () => Promise<unknown>> = {
  async class() {
    for (const assignment of assignments) {
      for (const one of languagesOf(assignment)) await printClass(assignment, one, CLASS_SIZE);
    }
    const [first] = assignments;
    const [inLanguage] = first ? languagesOf(first) : [];
    if (!first || !inLanguage) return;
    await printClass(first, inLanguage, WRONG_CLASS_SIZE, await unnamedWorks(first, inLanguage, WRONG_CLASS_SIZE / 2));
  },
  async tests() {
    for (const suite of SUITES.filter((one) => one.language === (language ?? one.language))) {
      const { ours, searching, theirs } = await inScratch((folder) => compareWithFramework(suite, folder));
      console.log(
        `${suite.title}: gradehound ${ms(ours)}; the framework ${ms(theirs)} (${times(theirs, ours)}); with the search ${ms(searching)} (${times(theirs, searching)})`,
      );
    }
  },
  async "student-tests"() {
    for (const suite of SUITES.filter((one) => !one.isInstalled && one.language === (language ?? one.language))) {
      const { versions, ours, theirs } = await inScratch((folder) => timeStudentTests(suite, folder));
      console.log(
        `${suite.title}, ${versions} faulty versions: gradehound ${ms(ours)}; the framework for each version ${ms(theirs)} (${times(theirs, ours)})`,
      );
    }
  },
  async labs() {
    for (const lab of SMALL_LABS.filter((one) => one.language === (language ?? one.language))) {
      const { ours, searching, theirs, theirsHalfWrong, located } = await inScratch((folder) =>
        timeSmallLab(lab, folder),
      );
      console.log(
        `${lab.title}: the script ${ms(theirs)}; gradehound ${ms(searching)} (${times(theirs, searching)}); with --no-search ${ms(ours)} (${times(theirs, ours)}); the search makes it ${times(searching, ours)}; ${located} get a line; the script on the half-wrong class ${ms(theirsHalfWrong)} (${times(theirsHalfWrong, searching)})`,
      );
    }
  },
  async release() {
    const checkout = process.env.GRADEHOUND_RELEASE;
    if (!checkout) throw new Error("Set GRADEHOUND_RELEASE to a built checkout of the release to compare with.");
    for (const assignment of assignments) {
      for (const one of languagesOf(assignment)) {
        const { ours, theirs } = await inScratch((folder) =>
          compareWithCheckout(resolve(checkout), assignment, one, CLASS_SIZE, folder),
        );
        console.log(
          `${assignment.name}, ${one}: ${ms(ours)}; the release ${ms(theirs)} (${(ours / theirs).toFixed(2)})`,
        );
      }
    }
  },
  async check() {
    for (const assignment of assignments) {
      const { javac, check, watch } = await inScratch((folder) => timeCheck(assignment, folder));
      console.log(
        `${assignment.name}: javac ${ms(javac)}; check ${ms(check)} (${times(check, javac)}); --watch ${ms(watch)} (${times(watch, javac)})`,
      );
    }
  },
  async search() {
    const all: number[] = [];
    for (const assignment of assignments) {
      const javac = await inScratch((folder) => timeJavac(assignment, folder));
      for (const one of languagesOf(assignment)) {
        const searches = await timeSearches(assignment, one, SEARCHES);
        const calls = searches.map(({ milliseconds }) => milliseconds / javac);
        const located = searches.filter(({ isLocated }) => isLocated).length;
        all.push(...calls);
        console.log(
          `${assignment.name}, ${one}: javac ${ms(javac)}; ${spreadOf(calls)}; ${located} of ${searches.length} located`,
        );
      }
    }
    console.log(`All ${all.length} searches: ${spreadOf(all)}`);
  },
  async scale() {
    for (const size of [CLASS_SIZE, LARGE_CLASS_SIZE]) {
      const { time, megabytes } = await inScratch((folder) =>
        gradeMadeUpClass(loadAssignment(name ?? "squirrel"), "java", size, folder),
      );
      console.log(
        `${size} Java submissions: ${ms(time / size)} each; the harness with its compiler peaks at ${megabytes.toFixed(0)} MB`,
      );
    }
    const { once, tenfold } = await inScratch((folder) => timeTenfoldField(loadAssignment("treasure"), folder));
    console.log(
      `play treasure: the largest case ${ms(once)}; ten times as large ${ms(tenfold)} (${times(tenfold, once)})`,
    );
  },
  async marking() {
    const assignment = loadAssignment(name ?? "squirrel");
    let smallest: number | undefined;
    for (const size of [10, 400, 1000]) {
      const { regrade, exported, save } = await inScratch((folder) => timeMarking(assignment, size, folder));
      smallest ??= save;
      console.log(
        `${size} students: a save ${save.toFixed(1)} ms (${times(save, smallest)}); export ${ms(exported)}; a regrade ${ms(regrade)} (${times(regrade, exported)})`,
      );
    }
  },
  async slips() {
    for (const assignment of assignments) {
      const pairs = await markPairs(assignment, Number(process.env.SEED ?? 1));
      const rises = pairs.flatMap(([one, other, both]) => [both - one, both - other]);
      const large = rises.filter((rise) => rise > 5);
      console.log(
        `${assignment.name}: of ${rises.length} second slips, ${large.length} raise the mark by more than 5; at most by ${Math.max(0, ...rises).toFixed(1)}`,
      );
    }
  },
  page: () => import("./report-page.ts"),
  async steady() {
    for (const assignment of assignments) {
      const count = await inScratch((folder) => countResults(assignment, 20, folder));
      console.log(
        `${assignment.name}: ${count === 1 ? "the same marks and diagnoses" : `${count} different results`} in 20 runs`,
      );
      if (count > 1) process.exitCode = 1;
    }
  },
};

// Some variables slow every start of a runtime, which would count against the scripts many times over.
for (const variable of Object.keys(process.env)) {
  if (/^(NODE_|_?JAVA_(TOOL_)?OPTIONS|JDK_)/.test(variable)) delete process.env[variable];
}
cleanUpOnExit();
console.log(`${availableParallelism()} cores, ${process.arch}, Node ${process.version}`);
for (const chosen of part ? [part] : ["class", "check"]) {
  const run = PARTS[chosen];
  if (!run) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await run();
}
