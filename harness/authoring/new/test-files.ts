/** Which of a project's files go with the tests. Students are given those, so a wrong guess would publish the solution. */

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { difference, uniq } from "es-toolkit";
import { isJar } from "../../assignment/libraries.ts";
import { isCompiled, sourceName } from "../../languages/source-names.ts";
import type { Survey, UsedEntry } from "../../languages/survey.ts";
import { type DiskFile, type DiskSource, filesAt, sourcesAmong } from "./disk-files.ts";

const TEST_FOLDER = /^(.*\/)?(__)?(tests?|specs?|fixtures|(\w+_)?test_?cases)(__)?\//i;

/** The sources beside a single test file, which may be its helpers. None if the solution is in that folder too. */
export function sourcesBeside(place: string, solution: readonly DiskFile[]): DiskSource[] {
  const [file] = filesAt(place);
  if (!file || !statSync(place).isFile()) return [];
  const folder = dirname(file.real);
  if (solution.some(({ real }) => real !== file.real && dirname(real) === folder && sourceName(real))) return [];
  const stems = solution.map(({ path }) => sourceName(path)?.stem);
  const near = filesAt(dirname(place)).filter(({ real }) => real !== file.real && dirname(real) === folder);
  return sourcesAmong(near.filter(({ path }) => !stems.includes(sourceName(path)?.stem)));
}

/** The files in `others` that `roots` use, directly or indirectly. */
export function reachedFrom(roots: readonly DiskSource[], others: readonly DiskSource[], survey: Survey): DiskSource[] {
  const reached: DiskSource[] = [];
  for (let users = roots; users.length > 0; reached.push(...users)) {
    const paths = survey.entriesUsedBy(users, others).map(({ path }) => path);
    users = others.filter((other) => paths.includes(other.path) && !reached.includes(other));
  }
  return reached;
}

/** The tests, helpers and data. In a folder shared with the solution, only files that clearly belong to tests. */
export function testFilesAt(place: string, solution: readonly DiskFile[], survey: Survey): DiskFile[] {
  const given = filesAt(place);
  const isFile = statSync(place).isFile();
  const isMixed =
    given.some(({ real }) => solution.some((file) => file.real === real)) &&
    !TEST_FOLDER.test(`${basename(resolve(place))}/`);
  const withHelpers = (tests: DiskSource[]): DiskSource[] => {
    const offered = [...inTestFolders(sourcesAmong(solution), survey), ...sourcesBeside(place, solution)];
    const others = offered.filter(({ real }) => !tests.some((test) => test.real === real));
    return reachedFrom(tests, others, survey);
  };
  const resources = join(place, "..", "resources");
  if (!isFile && !isMixed) {
    const isMavens = sourcesAmong(given).some(({ language }) => language === basename(resolve(place)));
    const beside = isMavens && existsSync(resources) ? filesAt(resources) : [];
    const data = beside.map(({ path, real }) => ({ path: `resources/${path}`, real }));
    return [...given, ...withHelpers(sourcesAmong(given)), ...data];
  }
  const isSeed = (source: DiskSource): boolean => isFile || survey.holdsTests(source) || TEST_FOLDER.test(source.path);
  const own = withDependents(sourcesAmong(given), isSeed, survey);
  const sources = [...own, ...withHelpers(own)];
  const quoted = new Set(sources.flatMap(({ text }) => text.match(/(?<=["'`/])[\w. -]+(?=["'`/])/g) ?? []));
  const isNamed = ({ path }: DiskFile): boolean => !sourceName(path) && quoted.has(basename(path));
  return [...sources, ...(isFile ? filesAt(dirname(place)) : given).filter(isNamed)];
}

/** A build runs the tests in the project's top folder, so they find data there by these paths. */
export function dataAt(root: string, paths: readonly string[]): DiskFile[] {
  const isData = (path: string): boolean =>
    !/^\/|(^|\/)\./.test(path) &&
    !isJar(path) &&
    !isCompiled(path) &&
    !sourceName(path) &&
    existsSync(join(root, path));
  return [...new Set(paths.map((path) => posix.normalize(path)))]
    .filter((path) => isData(path) && statSync(join(root, path)).isFile())
    .map((path) => ({ path, real: realpathSync(join(root, path)) }));
}

/** The sources in test folders that really hold tests: a folder called "test" could be a package of the solution. */
function inTestFolders(sources: readonly DiskSource[], survey: Survey): DiskSource[] {
  const folders = sources.flatMap((source) => (survey.holdsTests(source) && TEST_FOLDER.exec(source.path)?.[0]) || []);
  return sources.filter(({ path }) => folders.some((folder) => path.startsWith(folder)));
}

/**
 * The tests among some sources, with those that build on them, such as a class that only runs them. If the tests use
 * only one other file, that is the solution, even if it can run them too.
 */
function withDependents(
  sources: readonly DiskSource[],
  isSeed: (source: DiskSource) => boolean,
  survey: Survey,
): DiskSource[] {
  const found = sources.filter(isSeed);
  const [used, ...alsoUsed] = uniq(survey.entriesUsedBy(found, difference(sources, found)).map(({ path }) => path));
  const tested = alsoUsed.length === 0 ? used : undefined;
  for (let before = 0; before < found.length; ) {
    before = found.length;
    for (const source of sources.filter((one) => !found.includes(one) && one.path !== tested)) {
      const others = sources.filter((other) => other !== source);
      // A name that the solution also declares is no evidence that this file uses the tests.
      const ofSolution = others.filter((other) => !found.includes(other)).map(({ path }) => sourceName(path)?.stem);
      const isTestCode = ({ name, path }: UsedEntry): boolean =>
        found.some((one) => one.path === path) && !ofSolution.includes(name);
      if (survey.entriesUsedBy([source], others).some(isTestCode)) found.push(source);
    }
  }
  return found;
}
