/** Prepares a student's own tests for a build. */
import { uniq } from "es-toolkit";
import type { Assignment } from "../../../assignment/assignment.ts";
import { lineAt } from "../../../text/lines.ts";
import { fileLines } from "../../protocol.ts";
import { assignmentWith, workWith } from "../../student-tests.ts";
import type { Build, ForbiddenUse, TestStart } from "../../toolchain.ts";
import type { RankedFile } from "../../work.ts";
import { FRAMEWORK_GLOBALS } from "../forbidden-syntax.ts";
import { usesInSyntax } from "../forbidden-uses.ts";
import { needsOfTests, wasNotFound } from "../unmet-needs.ts";
import { readTestFiles, type TestFile } from "./files.ts";
import type { InstalledFramework } from "./framework.ts";
import { installedStarts } from "./installed-starts.ts";
import { linkTests } from "./links.ts";
import { packageOf } from "./needs.ts";
import { type TestedWork, testStarts } from "./starts.ts";

/** Another realm or process would show the solution's source, and so would a bundler's "?raw". */
const READS_WORK = /^(node:)?(vm|worker_threads|child_process|cluster)$|\?raw\b/;
/** A loader may open the solution, so a test may not hook into one. */
const REACHES_LOADER =
  /\b(_compile|registerHooks|[mM]odule\.(register|wrap(per)?))\b|\bjest-(runtime|runner|haste-map|message-util)\b|@jest\/transform|source-map-support/g;
const FRAMEWORKS = ["jest", "vitest", "mocha"];

export interface TestSetting {
  assignment: Assignment;
  framework?: InstalledFramework;
}

export const studentTestsFor =
  (
    { assignment, framework }: TestSetting,
    entries: ReadonlyMap<string, RankedFile>,
    built: TestedWork,
    runner: string,
  ): Build["withTests"] =>
  async (tests) => {
    const own = { ...(await readTestFiles(assignmentWith(assignment, tests))), areStudents: true };
    const links = linkTests(own, entries, built.project);
    const tested = { ...built, work: workWith(built.work, tests) };
    const started = (starts: Build["tests"]): Promise<TestStart> => starts("public", tests.file.path);
    const quick = await started(testStarts(own, links, tested, runner, framework));
    const isForNode = own.files.some(({ specifiers }) => specifiers.includes("node:test"));
    const installed =
      framework && !isForNode && (await started(installedStarts(own, links, tested, runner, framework)));
    // Beside a student's code these are left out, since they would replace the instructor's.
    const snapshots = fileLines([...tests.data].filter(([path]) => path.endsWith(".snap")));
    if (installed) installed.prelude = snapshots + installed.prelude;
    const packages = uniq([
      ...own.files.flatMap(({ specifiers }) => specifiers.flatMap((one) => packageOf(one) ?? [])),
      ...FRAMEWORKS,
    ]);
    return {
      starts: !installed ? [quick] : assignment.runsPlain ? [installed] : [quick, installed],
      forbiddenUses: own.files.flatMap(forbiddenUsesIn),
      unmetNeeds(faults) {
        const named = needsOfTests(own, faults).flatMap((need) => need.split(/[ ,]/));
        // A test can forge what it needs, so none of that is quoted.
        const purpose = named.some((word) => /^to\w+Snapshot$/.test(word)) ? ", for snapshots" : "";
        return packages
          .filter((name) => named.includes(name) || wasNotFound(name, faults))
          .map((name) => `the npm package ${name}${purpose}`);
      },
    };
  };

/** A test may use its framework freely. */
function forbiddenUsesIn({ path, text, reading, specifiers }: TestFile): ForbiddenUse[] {
  const inSyntax = usesInSyntax(reading, specifiers).filter(({ what }) => !FRAMEWORK_GLOBALS.test(what));
  const named = [...specifiers.filter((one) => READS_WORK.test(one)), ...(text.match(REACHES_LOADER) ?? [])];
  const inText = named.map((what) => ({ what, line: lineAt(text, text.indexOf(what)) }));
  return [...inSyntax, ...inText].map((use) => ({ ...use, file: path }));
}
