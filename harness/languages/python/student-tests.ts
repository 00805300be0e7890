/** Prepares a student's own tests for a build. */
import { posix } from "node:path";
import { uniq } from "es-toolkit";
import { assignmentWith, workWith } from "../student-tests.ts";
import type { Build, ForbiddenUse } from "../toolchain.ts";
import type { BuiltModules } from "./starts.ts";
import { readTestFiles, type TestFile, type TestFiles, type TestTools } from "./test-files.ts";
import { testStarts } from "./test-starts.ts";

/** The work's source is not on disk, but these would show its compiled code. */
const READS_CODE = /\b(import (dis|marshal)|from (dis|marshal) import|__code__)\b/;
const STARTS_WORK = ["subprocess", "runpy", "multiprocessing"];

export const studentTestsFor =
  (given: TestFiles, tools: TestTools, built: BuiltModules): Build["withTests"] =>
  async (tests) => {
    const own = await readTestFiles(assignmentWith(given.assignment, tests), tools, tests.file);
    const imports = [...given.imports, ...own.imports];
    // The student's imports follow their own folders, and so may need aliases.
    const project = built.project.copy();
    own.importedFrom(project);
    const starts = testStarts({ ...own, imports }, { ...built, project, work: workWith(built.work, tests) });
    const imported = uniq(own.imports.flatMap(({ module }) => module.split(".")[0] || []));
    const present = [...built.project.supplied, ...built.modules.map(({ file }) => file), ...own.files].flatMap(
      ({ path }) => path.split("/").map((step) => posix.parse(step).name),
    );
    return {
      starts: [await starts("public", tests.file.path)],
      forbiddenUses: own.files.flatMap(forbiddenUsesIn),
      unmetNeeds: (faults) => [
        ...imported
          .filter((name) => !present.includes(name) && faults.some(({ message }) => isAboutModule(message, name)))
          .map((name) => `the Python package or file ${name}`),
        ...(imported.some((name) => STARTS_WORK.includes(name)) ? ["to run the solution as another program"] : []),
      ],
    };
  };

const isAboutModule = (message: string, name: string): boolean => message.includes(`needs the module ${name}`);

function forbiddenUsesIn({ path, text, forbiddenUses }: TestFile): ForbiddenUse[] {
  const reading = text.split("\n").flatMap((code, i) => {
    const what = READS_CODE.exec(code)?.slice(1).findLast(Boolean);
    return what ? { line: i + 1, what } : [];
  });
  return [...forbiddenUses, ...reading].map((use) => ({ ...use, file: path }));
}
