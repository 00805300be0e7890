import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve } from "node:path";
import type { Part } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import type { Language, UsedEntry } from "../../languages/language.ts";
import { areOneFamily, languageOf } from "../../languages/languages.ts";
import { sameName, sourceName } from "../../languages/source-names.ts";
import { compareText } from "../../text/compare.ts";
import { listOf } from "../../text/lists.ts";
import { addFiles, type Brought, type BroughtSource, filesAt, isTest, languageAmong, sourcesAmong } from "./brought.ts";
import { asJson, type Draft, idFor, settled } from "./drafts.ts";
import { layoutOf } from "./layout.ts";
import { addLibraries } from "./libraries.ts";

export interface Project {
  solution: string;
  starter?: string;
  libraries: readonly string[];
}

const TEST_FOLDER = /(^|\/)(__)?(tests?|specs?|fixtures)(__)?\//i;

/** An assignment in which every one of these tests is worth the same. */
export async function testsDraft(place: string, project: Project, folder: string): Promise<Draft> {
  const inSolution = filesAt(project.solution);
  const tests = await testFilesAt(place, inSolution);
  const testSources = sourcesAmong(tests);
  const first = testSources.find(isTest);
  if (!first) throw new InputError(`${place}: there are no tests here for JUnit, vitest, jest or node:test.`);
  const withoutTests = (files: readonly Brought[]): Brought[] => {
    const taken = new Set([...tests, ...sourcesAmong(files).filter(isTest)].map(({ real }) => real));
    return files.filter(({ real }) => !taken.has(real));
  };
  const solution = withoutTests(inSolution);
  const sources = sourcesAmong(solution).filter(({ language }) => areOneFamily(language, first.language));
  const language = languageAmong(sources, project.solution);
  const parts = await partsFor(testSources, sources, language);
  if (parts.length === 0) throw new InputError(`${place}: the tests use nothing in ${project.solution}.`);

  const draft: Draft = new Map();
  addFiles(draft, "public", tests);
  addFiles(draft, `reference/${language.name}`, solution);
  if (project.starter)
    addFiles(draft, `starter/${language.name}`, sourcesAmong(withoutTests(filesAt(project.starter))));
  const title = basename(resolve(folder));
  const entries = listOf(
    parts.map((part) => `\`${part.title}\``),
    100,
  );
  draft.set(
    "README.md",
    `# ${title}\n\nWrite ${entries} in ${language.title}, so that the tests in \`public/\` pass.\n`,
  );
  draft.set(
    "assignment.json",
    asJson({
      ...{ $schema: "", version: 1, name: "", title, kind: "tests", languages: [language.name], parts },
      libraries: await addLibraries(draft, project.libraries, language),
      layout: layoutOf(place, project.solution),
      scoring: "proportional",
      rubric: [{ id: "tests", title: "Tests", points: 100, groups: [{ id: "tests", title: "Tests" }] }],
      reference: "reference",
    }),
  );
  draft.set("hidden/.gitkeep", "");
  return settled(draft, folder, {});
}

/** With their helpers and data. Where they lie among other files, only those go along that are plainly theirs. */
async function testFilesAt(place: string, solution: readonly Brought[]): Promise<Brought[]> {
  const given = filesAt(place);
  const isFile = statSync(place).isFile();
  const isMixed =
    given.some(({ real }) => solution.some((file) => file.real === real)) &&
    !TEST_FOLDER.test(`${basename(resolve(place))}/`);
  const resources = join(place, "..", "resources");
  if (!isFile && !isMixed) {
    const isMavens = sourcesAmong(given).some(({ language }) => language === basename(resolve(place)));
    const beside = isMavens && existsSync(resources) ? filesAt(resources) : [];
    return [...given, ...beside.map(({ path, real }) => ({ path: `resources/${path}`, real }))];
  }
  const sources = await withKin(
    sourcesAmong(given),
    (source) => isFile || isTest(source) || TEST_FOLDER.test(source.path),
  );
  const quoted = new Set(sources.flatMap(({ text }) => text.match(/(?<=["'`/])[\w. -]+(?=["'`/])/g) ?? []));
  const isNamed = ({ path }: Brought): boolean => !sourceName(path) && quoted.has(basename(path));
  return [...sources, ...(isFile ? filesAt(dirname(place)) : given).filter(isNamed)];
}

/** The tests among some sources, with those that build on them, such as a class that only inherits its tests. */
async function withKin(
  sources: readonly BroughtSource[],
  isSeed: (source: BroughtSource) => boolean,
): Promise<BroughtSource[]> {
  const found = sources.filter(isSeed);
  for (let before = 0; before < found.length; ) {
    before = found.length;
    for (const source of sources.filter((one) => !found.includes(one))) {
      const others = sources.filter((other) => other !== source);
      const used = await languageOf(source.language).entriesUsedBy([source], others);
      // A name that the solution has too proves nothing, and a wrong guess would publish the solution.
      const ofSolution = others.filter((other) => !found.includes(other)).map(({ path }) => sourceName(path)?.stem);
      const isOfTests = ({ name, path }: UsedEntry): boolean =>
        found.some((one) => one.path === path) && !ofSolution.includes(name);
      if (used.some(isOfTests)) found.push(source);
    }
  }
  return found;
}

async function partsFor(
  tests: readonly BroughtSource[],
  solution: readonly BroughtSource[],
  language: Language,
): Promise<Part[]> {
  const parts = new Map<string, Part>();
  for (const { name: entry, path, isIndex } of await language.entriesUsedBy(tests, solution)) {
    const namesakes = solution.filter(
      (other) => other.path !== path && sameName(sourceName(other.path)?.stem ?? "", entry),
    );
    const folder = isIndex || namesakes.length > 0 ? folderApart(path, namesakes) : undefined;
    const title = posix.join(folder ?? "", entry);
    const id = idFor(title) || "part";
    const isTaken = [...parts.values()].some((part) => part.id === id);
    if (!parts.has(title)) parts.set(title, { id: isTaken ? `${id}-${parts.size}` : id, title, entry, folder });
  }
  return [...parts.values()].sort((a, b) => compareText(a.title, b.title));
}

/** The shortest end of a file's folder that none of the others' has. Students may call the project's own anything. */
function folderApart(path: string, others: readonly BroughtSource[]): string {
  const steps = path
    .replace(/^src\//, "")
    .split("/")
    .slice(0, -1);
  const ends = steps.map((_, i) => steps.slice(-1 - i).join("/"));
  return (
    ends.find((end) => !others.some((other) => `/${posix.dirname(other.path)}`.endsWith(`/${end}`))) ?? steps.join("/")
  );
}
