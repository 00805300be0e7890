/** Maps a student's files into the layout of the instructor's project. */
import { posix } from "node:path";
import { escapeRegExp, range, uniq } from "es-toolkit";
import type { RankedFile } from "../work.ts";
import type { Import } from "./compiler.ts";
import { SUPPLIED, stemOf } from "./project.ts";
import type { BuiltModules } from "./starts.ts";
import { FRAMEWORKS, type TestFiles } from "./test-files.ts";
import { namesSourceFile, startsPrograms } from "./test-source.ts";

/** No file of the student's may configure the framework or the interpreter. */
export const CONFIGURATION =
  /(^|\/)(conftest\.py|(site|user)customize\.py|pytest\.(ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml)$/;

const isImported = (name: string, { imports }: TestFiles): boolean =>
  imports.some(({ module }) => module.split(".").includes(name));

/**
 * Whether the tests import a folder of this name. Students also name theirs after its main file or its subject, as in
 * queue/queue.py, so the name of a module counts only where the tests take an entry out of it.
 */
function isImportedFolder(name: string, tests: TestFiles): boolean {
  const { parts } = tests.assignment;
  const stems = parts.map(({ entry }) => entry);
  if (![...stems, ...tests.standardModules].includes(name)) return isImported(name, tests);
  // `from stack import stack` means a function, unless the solution has stack/stack.py.
  const holdsModules = !stems.includes(name) || parts.some(({ location }) => location?.split("/").includes(name));
  const takenFrom = ({ module, names }: Import): string[] => {
    const steps = module.split(".");
    const members = steps.at(-1) === name && holdsModules ? ["__init__", ...names] : [];
    return steps.includes(name) ? [...steps.slice(steps.indexOf(name) + 1), ...members] : [];
  };
  return tests.imports.flatMap(takenFrom).some((one) => stems.includes(one));
}

/** Of the student's folders, `top` stands for the solution's. The tests import the entries from those in `all`. */
function foldersOf(tests: TestFiles, { entries }: BuiltModules): { top: string; all: string[] } {
  const { parts, layout } = tests.assignment;
  const isPackageOfTests = (name: string): boolean =>
    name !== posix.basename(layout?.solution ?? "") && isImportedFolder(name, tests);
  const written = [...entries].filter(([, { text }]) => text.trim());
  const each = (written.length > 0 ? written : [...entries]).map(([part, file]) => {
    const { entry, folder, location = "." } = parts.find(({ id }) => id === part) ?? {};
    let own = posix.dirname(file.location);
    if (entry === "__init__" && folder && `/${own}`.endsWith(`/${folder}`)) own = posix.dirname(own);
    while (own !== "." && isPackageOfTests(posix.basename(own))) own = posix.dirname(own);
    let top = own;
    for (const step of location.split("/").reverse()) if (posix.basename(top) === step) top = posix.dirname(top);
    return { top, own };
  });
  const [top = "."] = each.map((one) => one.top).sort((a, b) => a.length - b.length);
  return { top, all: uniq([top, ...each.map(({ own }) => own)]) };
}

const placeOfFolder = (folder: string, top: string, workFolder: string): string =>
  posix.join("/", workFolder, posix.relative(`/${top}`, `/${folder}`)).slice(1);

/** Where those entries go that are in folders of their own, as in ex1/ and ex2/. */
export function exerciseFoldersIn(workFolder: string, tests: TestFiles, built: BuiltModules): string[] {
  const { top, all } = foldersOf(tests, built);
  return all.slice(1).map((folder) => placeOfFolder(folder, top, workFolder));
}

/** The tests import the solution's folder. Its files, such as bank/bank.py or bank/types.py, then hide no other module. */
export function isPackage(tests: TestFiles): boolean {
  const { layout, parts } = tests.assignment;
  const name = posix.basename(layout?.solution ?? "");
  return isImported(name, tests) && !parts.some(({ entry }) => entry === name);
}

/** Where each file of the work goes, if the work's folder is `workFolder`. */
export function placesIn(workFolder: string, tests: TestFiles, built: BuiltModules): (file: RankedFile) => string {
  const { assignment, files, standardModules } = tests;
  const { top, all } = foldersOf(tests, built);
  const isOnPath = !isPackage(tests) || workFolder !== assignment.layout?.solution;
  return (file) => {
    const { location } = file;
    if (location.startsWith(SUPPLIED)) return posix.join(workFolder, file.path);
    const entry = assignment.parts.find(({ id }) => built.entries.get(id) === file)?.entry;
    const folder = posix.dirname(location);
    const place = posix.join(placeOfFolder(folder, top, workFolder), entry ? `${entry}.py` : posix.basename(location));
    const stem = posix.parse(place).name;
    const isTaken =
      CONFIGURATION.test(place) ||
      FRAMEWORKS.includes(stem) ||
      (standardModules.includes(stem) && all.includes(folder) && isOnPath) ||
      files.some(({ path }) => posix.join(assignment.layout?.tests ?? ".", path) === place && stem !== "__init__");
    return isTaken && !entry ? `.gradehound/unused/${place}` : place;
  };
}

/** The helpers of the work that have the name of a standard module, with that name. */
export function namesakesIn(built: BuiltModules, tests: TestFiles): [string, RankedFile][] {
  if (isPackage(tests)) return [];
  const [{ all }, entries] = [foldersOf(tests, built), [...built.entries.values()]];
  return built.modules
    .filter(({ file, isSupplied }) => !isSupplied && !entries.includes(file))
    .flatMap(({ file }) =>
      all.map((one): [string, RankedFile] => [posix.relative(`/${one}`, `/${stemOf(file.location)}`), file]),
    )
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

/** The folders that the tests' relative imports take for packages. A student need not hand in an empty __init__.py. */
export const packagesAround = ({ assignment: { layout }, files }: TestFiles): string[] =>
  uniq(
    files.flatMap(({ path, imports }) =>
      range(Math.max(0, ...imports.map(({ level }) => level))).map((up) =>
        posix.join("/", layout?.tests ?? ".", posix.dirname(path), "../".repeat(up)).slice(1),
      ),
    ),
  );

/** Tests that open or run `lab.py` may expect the work to be copied to the working folder, or beside themselves. */
export function workFoldersFor({ assignment: { layout }, files, areStudents }: TestFiles): string[] {
  const { tests = ".", solution = "." } = layout ?? {};
  const seekers = areStudents ? [] : files.filter((file) => namesSourceFile(file) || startsPrograms(file));
  const folderName = new RegExp(`["'/]${escapeRegExp(posix.basename(solution))}["'/]`);
  const looksBeside = seekers.some(({ text }) => text.includes("__file__") && !folderName.test(text));
  return uniq([solution, ...(seekers.length > 0 ? ["."] : []), ...(looksBeside ? [tests] : [])]);
}
