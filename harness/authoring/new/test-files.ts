/** Which of a project's files go with the tests. Students are given those, so a wrong guess would publish the solution. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import { sourceName } from "../../languages/source-names.ts";
import type { Survey, UsedEntry } from "../../languages/survey.ts";
import { type Brought, type BroughtSource, filesAt, sourcesAmong } from "./brought.ts";

const TEST_FOLDER = /^(.*\/)?(__)?(tests?|specs?|fixtures|(\w+_)?test_?cases)(__)?\//i;

/** The sources beside a single file of tests, unless the solution lies there too. Some may be its helpers. */
export function sourcesBeside(place: string, solution: readonly Brought[]): BroughtSource[] {
  const [file] = filesAt(place);
  if (!file || !statSync(place).isFile()) return [];
  const folder = dirname(file.real);
  if (solution.some(({ real }) => real !== file.real && dirname(real) === folder && sourceName(real))) return [];
  const stems = solution.map(({ path }) => sourceName(path)?.stem);
  const near = filesAt(dirname(place)).filter(({ real }) => real !== file.real && dirname(real) === folder);
  return sourcesAmong(near.filter(({ path }) => !stems.includes(sourceName(path)?.stem)));
}

/** The files among `others` that these use, and that those use in turn. */
export function reachedFrom(
  roots: readonly BroughtSource[],
  others: readonly BroughtSource[],
  survey: Survey,
): BroughtSource[] {
  const reached: BroughtSource[] = [];
  for (let users = roots; users.length > 0; reached.push(...users)) {
    const paths = survey.entriesUsedBy(users, others).map(({ path }) => path);
    users = others.filter((other) => paths.includes(other.path) && !reached.includes(other));
  }
  return reached;
}

/** With their helpers and data. Where they lie among other files, only those go along that are plainly theirs. */
export function testFilesAt(place: string, solution: readonly Brought[], survey: Survey): Brought[] {
  const given = filesAt(place);
  const isFile = statSync(place).isFile();
  const isMixed =
    given.some(({ real }) => solution.some((file) => file.real === real)) &&
    !TEST_FOLDER.test(`${basename(resolve(place))}/`);
  const withHelpers = (tests: BroughtSource[]): BroughtSource[] => {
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
  const isSeed = (source: BroughtSource): boolean =>
    isFile || survey.holdsTests(source) || TEST_FOLDER.test(source.path);
  const own = withKin(sourcesAmong(given), isSeed, survey);
  const sources = [...own, ...withHelpers(own)];
  const quoted = new Set(sources.flatMap(({ text }) => text.match(/(?<=["'`/])[\w. -]+(?=["'`/])/g) ?? []));
  const isNamed = ({ path }: Brought): boolean => !sourceName(path) && quoted.has(basename(path));
  return [...sources, ...(isFile ? filesAt(dirname(place)) : given).filter(isNamed)];
}

/** A build runs the tests in the project's top folder, so they find data there by these paths. */
export function dataAt(root: string, paths: readonly string[]): Brought[] {
  const isData = (path: string): boolean =>
    !/^\/|(^|\/)\.|^(pom\.xml|.*\.(gradle|kts|jar|class))$/.test(path) &&
    !sourceName(path) &&
    existsSync(join(root, path));
  return [...new Set(paths.map((path) => posix.normalize(path)))]
    .filter((path) => isData(path) && statSync(join(root, path)).isFile())
    .map((path) => ({ path, real: realpathSync(join(root, path)) }));
}

/** By its name alone, a folder could be one of the solution's packages. */
function inTestFolders(sources: readonly BroughtSource[], survey: Survey): BroughtSource[] {
  const folders = sources.flatMap((source) => (survey.holdsTests(source) && TEST_FOLDER.exec(source.path)?.[0]) || []);
  return sources.filter(({ path }) => folders.some((folder) => path.startsWith(folder)));
}

/** The tests among some sources, with those that build on them, such as a class that only runs them. */
function withKin(
  sources: readonly BroughtSource[],
  isSeed: (source: BroughtSource) => boolean,
  survey: Survey,
): BroughtSource[] {
  const found = sources.filter(isSeed);
  for (let before = 0; before < found.length; ) {
    before = found.length;
    for (const source of sources.filter((one) => !found.includes(one))) {
      const others = sources.filter((other) => other !== source);
      // A name that the solution has too proves nothing.
      const ofSolution = others.filter((other) => !found.includes(other)).map(({ path }) => sourceName(path)?.stem);
      const isOfTests = ({ name, path }: UsedEntry): boolean =>
        found.some((one) => one.path === path) && !ofSolution.includes(name);
      if (survey.entriesUsedBy([source], others).some(isOfTests)) found.push(source);
    }
  }
  return found;
}
