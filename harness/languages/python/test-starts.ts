/** Writes the work and one file of tests in the layout of the instructor's project, for pytest or unittest to run. */
import { posix } from "node:path";
import { once, partition, uniq } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { testDataOf } from "../../assignment/unit-tests/data.ts";
import type { Job } from "../../sandbox/sandbox.ts";
import { dataFilesOf } from "../data-files.ts";
import { inFolders } from "../in-folders.ts";
import { fileLines, line } from "../protocol.ts";
import { type Build, compileFault } from "../toolchain.ts";
import { starting } from "./interpreter.ts";
import type { Packages } from "./packages.ts";
import { type BuiltModules, codeLines, environment, runnerJob, sourcesAt } from "./starts.ts";
import type { TestFiles } from "./test-files.ts";
import {
  CONFIGURATION,
  exerciseFoldersIn,
  isPackage,
  namesakesIn,
  packagesAround,
  placesIn,
  workFoldersFor,
} from "./test-places.ts";
import { startsPrograms, withoutOwnRun } from "./test-source.ts";

/** A process that has loaded the frameworks, which takes longer than most files of tests do. */
export function parentFor(
  { usesPytest, pytestFolders }: TestFiles,
  folder: string,
  packages?: Packages,
): Job["parent"] {
  const hasPytest = usesPytest || pytestFolders.length > 0;
  const settings = { hasPytest, pytestFolders, packages: packages ? [packages.folder] : [] };
  return { args: [...starting(folder, "parent"), JSON.stringify(settings)], env: environment(1) };
}

export function testStarts(tests: TestFiles, built: BuiltModules): Build["tests"] {
  const { assignment, files, pytestFolders } = tests;
  const { work, modules } = built;
  const { tests: testFolder = ".", solution: workFolder = "." } = assignment.layout ?? {};
  const workFolders = workFoldersFor(tests);
  const layouts = workFolders.map((one) => placesIn(one, tests, built));
  // The runner has their compiled code, so an empty file serves to import one.
  const [secret, open] = partition(modules, ({ isSupplied }) => tests.areStudents && !isSupplied);
  const sources = [...built.project.supplied, ...open.map(({ file }) => file)];
  const ownData = once(async () => {
    const data = await dataFilesOf(work);
    // The tests may take any other file beside them for a case.
    const named = [...data].filter(([path]) => work.files.some(({ text }) => text.includes(posix.basename(path))));
    const all = new Map([...inFolders(data, workFolder), ...inFolders(new Map(named), ...workFolders)]);
    return [...all].filter(([path]) => !CONFIGURATION.test(path));
  });
  const ownSources = layouts.flatMap((placeOf) => [
    ...sourcesAt(sources, placeOf),
    ...secret.map(({ file }): [string, string] => [placeOf(file), ""]),
  ]);
  const code = once(() => layouts.map((placeOf) => codeLines(built, placeOf)).join(""));
  const roots = [testFolder, isPackage(tests) ? posix.dirname(workFolder) : workFolder, "."];
  const exercises = exerciseFoldersIn(workFolder, tests, built);
  const entries = layouts.flatMap((placeOf) => [...built.entries.values()].map((file) => posix.parse(placeOf(file))));
  const namesakes = namesakesIn(built, tests);
  const broken = modules.flatMap(({ file, error }) => (error ? { file: file.path, ...error } : []));

  return async (visibility, path) => {
    const file = files.find((one) => one.visibility === visibility && one.path === path);
    const written = files.filter((one) => [visibility, "public"].includes(one.visibility));
    const placeOfTest = (one: SourceFile): string => posix.join(testFolder, one.path);
    const mutables = written.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.mutables));
    const [own, others] = partition(exercises, (one) => path.split("/").includes(posix.basename(one)));
    const folders = uniq([...own, ...roots, ...others]);
    const settings = {
      path: posix.join(testFolder, path),
      framework: file?.framework ?? null,
      tests: Object.fromEntries(written.map((one) => [placeOfTest(one), one.path])),
      folders,
      lastFolder: workFolder,
      pytestFolders,
      startsPrograms: files.some(startsPrograms),
      triedImports: Object.fromEntries(written.map((one) => [placeOfTest(one), one.triedImports])),
      // An instructor marks what the solution gets wrong in this way, and a student what must raise an exception.
      passesExpectedFailures: tests.areStudents,
      entriesOnPath: entries.filter(({ dir }) => folders.includes(dir || ".")).map(({ name }) => name),
      namesakes: Object.fromEntries(namesakes.map(([name, own]) => [name, layouts[0]?.(own)])),
      // A test that is given a list which an earlier test changed is tried again with a fresh one.
      sharedNames: tests.areStudents ? [] : uniq(mutables),
      alwaysEqual: modules.flatMap(({ file, alwaysEqual = [], isSupplied }) =>
        isSupplied ? [] : alwaysEqual.map(({ name, line }) => [name, file.path, line]),
      ),
      broken: Object.fromEntries(
        modules.flatMap(({ file, error }) => (error ? layouts.map((placeOf) => [placeOf(file), file.path]) : [])),
      ),
    };
    const texts = written.map((one): [string, string] => [placeOfTest(one), withoutOwnRun(one.text)]);
    const testData = testDataOf(assignment, visibility);
    const given = new Map([...(work.suppliedData ?? []), ...testData]);
    const laid = fileLines([
      ...packagesAround(tests).map((folder): [string, string] => [posix.join(folder, "__init__.py"), ""]),
      ...ownSources,
      ...(await ownData()),
      ...inFolders(givenBeside(path, assignment, given), workFolder),
      ...inFolders(testData, testFolder),
      ...texts,
    ]);
    const usesRandom = written.some(({ text }) => text.includes("random"));
    return {
      job: { ...runnerJob(built), parent: built.parent },
      code: code(),
      prelude: laid + (usesRandom ? line("preload", "random") : "") + line("testfile", JSON.stringify(settings)),
      unbuilt: Object.fromEntries(broken.map((error) => [error.file, compileFault([error])])),
      canStopEarly: true,
      // The runner says so when it sees shared data change.
      hasStatics: false,
    };
  };
}

/** An exercise may be run from its own folder, and so open a file that is given there by its name alone. */
function givenBeside(
  test: string,
  { parts }: Assignment,
  given: ReadonlyMap<string, Uint8Array>,
): Map<string, Uint8Array> {
  const { location } = parts.find((part) => `/${posix.dirname(test)}`.endsWith(`/${part.location}`)) ?? {};
  const own = [...given].flatMap(([path, bytes]): [string, Uint8Array][] =>
    location && path.startsWith(`${location}/`) ? [[posix.relative(location, path), bytes]] : [],
  );
  return new Map(own.filter(([path]) => !given.has(path)));
}
