/** Writes the work and one file of tests in the layout of the instructor's project, for pytest or unittest to run. */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { escapeRegExp, once, partition, uniq } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import type { Visibility } from "../../assignment/plugin/types.ts";
import { testDataOf } from "../../assignment/unit-tests/data.ts";
import { GraderError } from "../../errors.ts";
import type { Job } from "../../sandbox/sandbox.ts";
import { BrokenTests } from "../broken-tests.ts";
import { dataFilesOf } from "../data-files.ts";
import { inFolders } from "../in-folders.ts";
import { fileLines, line } from "../protocol.ts";
import { type Build, compileFault } from "../toolchain.ts";
import type { RankedFile } from "../work.ts";
import type { Import, PythonCompiler } from "./compiler.ts";
import { type Python, starting } from "./interpreter.ts";
import type { Packages } from "./packages.ts";
import { IS_CONFTEST, needsPytest, type Surveyed } from "./pieces.ts";
import { type Project, SUPPLIED, stemOf } from "./project.ts";
import { type BuiltModules, codeLines, environment, runnerJob, sourcesAt } from "./starts.ts";
import { hasDoctests, looksLikeTest, namesSourceFile, startsPrograms, withoutOwnRun } from "./test-source.ts";

export type TestFile = SourceFile & Surveyed & { visibility: Visibility; framework?: "pytest" | "unittest" };

export interface TestFiles {
  assignment: Assignment;
  files: TestFile[];
  standardModules: readonly string[];
  usesPytest: boolean;
  pytestFolders: string[];
  /** As `Build.loading` counts. */
  loading: number;
  /** The names in the imports, by which the work's packages are known. */
  named: ReadonlySet<string>;
  /** They are a student's, and must not find the work's source on disk. */
  areStudents: boolean;
  importedFrom(project: Project, onlyCertain?: boolean): RankedFile[];
}

/** What reading tests takes. */
export interface TestTools {
  compiler: PythonCompiler;
  python: Python;
  packages?: Packages;
}

const PYTEST_MILLISECONDS = 25;
/** No file of the student's may configure the framework or the interpreter. */
const CONFIGURATION =
  /(^|\/)(conftest\.py|(site|user)customize\.py|pytest\.(ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml)$/;
const FRAMEWORKS = ["pytest", "pluggy", "gradescope_utils"];

/** `studentFile` is a student's own file of tests, whatever it looks like. */
export async function readTestFiles(
  assignment: Assignment,
  { compiler, python, packages }: TestTools,
  studentFile?: SourceFile,
): Promise<TestFiles> {
  const files: TestFile[] = [];
  for (const visibility of ["public", "hidden"] as const) {
    for (const file of assignment.tests?.[visibility] ?? []) {
      const answer = await compiler.ask<Surveyed>("survey", file);
      if (answer.error) throw new BrokenTests({ file: file.path, ...answer.error });
      const hasConftest = [...(assignment.tests?.public ?? []), ...(assignment.tests?.[visibility] ?? [])].some(
        ({ path }) => IS_CONFTEST.test(path),
      );
      const hasOwnDoctests = file === studentFile && hasDoctests(file);
      const framework = hasConftest || hasOwnDoctests || needsPytest(answer) ? "pytest" : "unittest";
      const holdsTests = (file === studentFile || looksLikeTest(file.text)) && !IS_CONFTEST.test(file.path);
      files.push({ ...file, ...answer, visibility, framework: holdsTests ? framework : undefined });
    }
  }
  const usesPytest = files.some(({ framework }) => framework === "pytest");
  const needsMachines = !(packages && existsSync(join(packages.folder, "pytest")));
  if (usesPytest && needsMachines && python.pytestFolders.length === 0) {
    throw new GraderError(
      `The tests need pytest, which ${python.executable} does not have. Install it, for example with "pip install pytest".`,
    );
  }
  const ownNames = new Set([...FRAMEWORKS, ...files.map(({ path }) => posix.parse(path).name)]);
  const ofWork = (one: Import): boolean =>
    one.level === 0 &&
    !ownNames.has(one.module.split(".").at(-1) ?? "") &&
    !ownNames.has(one.module.split(".")[0] ?? "");
  return {
    assignment,
    files,
    standardModules: python.standardModules,
    usesPytest,
    pytestFolders: needsMachines && (usesPytest || assignment.studentsWrite) ? python.pytestFolders : [],
    loading: usesPytest ? PYTEST_MILLISECONDS : 1,
    named: new Set(files.flatMap(({ imports }) => imports.flatMap(({ module }) => module.split(".")))),
    areStudents: studentFile !== undefined,
    importedFrom: (project, onlyCertain) =>
      files
        .flatMap(({ imports }) => imports.filter((one) => ofWork(one) && (one.isCertain || !onlyCertain)))
        .flatMap((one) => project.targetsOf(one))
        .flatMap(([first]) => first ?? []),
  };
}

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

/** The student's folder that stands for the solution's: the entry's own, or the one above the packages that hold it. */
function topOf({ assignment, ...tests }: TestFiles, { entries }: BuiltModules): string {
  const named = new Set(tests.named);
  named.delete(posix.basename(assignment.layout?.solution ?? ""));
  const tops = [...entries.values()].map(({ location }) => {
    let top = posix.dirname(location);
    while (top !== "." && named.has(posix.basename(top))) top = posix.dirname(top);
    return top;
  });
  return tops.sort((a, b) => a.length - b.length)[0] ?? ".";
}

/** The tests import the solution's folder. Its files, such as bank/bank.py or bank/types.py, then hide no other module. */
function isPackage({ assignment: { layout, parts }, named }: TestFiles): boolean {
  const name = posix.basename(layout?.solution ?? "");
  return named.has(name) && !parts.some(({ entry }) => entry === name);
}

/** Where each file of the work goes, if the work's folder is `workFolder`. */
function placesIn(workFolder: string, tests: TestFiles, built: BuiltModules): (file: RankedFile) => string {
  const { assignment, files, standardModules } = tests;
  const top = topOf(tests, built);
  const isOnPath = !isPackage(tests) || workFolder !== assignment.layout?.solution;
  return (file) => {
    const { location } = file;
    if (location.startsWith(SUPPLIED)) return posix.join(workFolder, file.path);
    const entry = assignment.parts.find(({ id }) => built.entries.get(id) === file)?.entry;
    const below = posix.relative(`/${top}`, `/${posix.dirname(location)}`);
    const place = posix.join("/", workFolder, below, entry ? `${entry}.py` : posix.basename(location)).slice(1);
    const stem = posix.parse(place).name;
    const isTaken =
      CONFIGURATION.test(place) ||
      FRAMEWORKS.includes(stem) ||
      (standardModules.includes(stem) && below === "" && isOnPath) ||
      files.some(({ path }) => posix.join(assignment.layout?.tests ?? ".", path) === place && stem !== "__init__");
    return isTaken && !entry ? `.gradehound/unused/${place}` : place;
  };
}

/** The helpers of the work that have the name of a standard module, with that name. */
function namesakesIn(built: BuiltModules, tests: TestFiles): [string, RankedFile][] {
  const [top, entries] = [topOf(tests, built), [...built.entries.values()]];
  return built.modules
    .filter(({ file, isSupplied }) => !isSupplied && !entries.includes(file))
    .map(({ file }): [string, RankedFile] => [posix.relative(`/${top}`, `/${stemOf(file.location)}`), file])
    .filter(([name, file]) => tests.standardModules.includes(name) && isMeant(name, file, built));
}

/** A random.py from an earlier exercise has nothing that the work takes from `random`. */
function isMeant(name: string, { location, text }: RankedFile, { modules }: BuiltModules): boolean {
  const taken = modules.flatMap(({ file, imports = [] }) => [
    ...imports.flatMap(({ module, names }) => (module === name ? names : [])),
    ...(file.text.match(new RegExp(`(?<=\\b${name}\\.)\\w+`, "g")) ?? []),
  ]);
  const defined = ["*", ...(text.match(/(?<=^(def |class |))\w+/gm) ?? [])];
  return posix.basename(location) === "__init__.py" || taken.some((one) => defined.includes(one));
}

/** Tests that open or run `lab.py` may expect the work to be copied to the working folder, or beside themselves. */
function workFoldersFor({ assignment: { layout }, files, areStudents }: TestFiles): string[] {
  const { tests = ".", solution = "." } = layout ?? {};
  const seekers = areStudents ? [] : files.filter((file) => namesSourceFile(file) || startsPrograms(file));
  const folderName = new RegExp(`["'/]${escapeRegExp(posix.basename(solution))}["'/]`);
  const looksBeside = seekers.some(({ text }) => text.includes("__file__") && !folderName.test(text));
  return uniq([solution, ...(seekers.length > 0 ? ["."] : []), ...(looksBeside ? [tests] : [])]);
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
  const folders = uniq([testFolder, isPackage(tests) ? posix.dirname(workFolder) : workFolder, "."]);
  const entries = layouts.flatMap((placeOf) => [...built.entries.values()].map((file) => posix.parse(placeOf(file))));
  const namesakes = namesakesIn(built, tests);
  const broken = modules.flatMap(({ file, error }) => (error ? { file: file.path, ...error } : []));

  return async (visibility, path) => {
    const file = files.find((one) => one.visibility === visibility && one.path === path);
    const written = files.filter((one) => [visibility, "public"].includes(one.visibility));
    const placeOfTest = (one: SourceFile): string => posix.join(testFolder, one.path);
    const mutables = written.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.mutables));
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
    const laid = fileLines([
      ...ownSources,
      ...(await ownData()),
      ...inFolders(testDataOf(assignment, visibility), testFolder),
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
