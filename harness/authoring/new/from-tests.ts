import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Part } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import type { Language } from "../../languages/language.ts";
import { areOneFamily } from "../../languages/languages.ts";
import { sameName, sourceName } from "../../languages/source-names.ts";
import { listOf } from "../../text/lists.ts";
import {
  addFiles,
  addLibraries,
  type Brought,
  type BroughtSource,
  filesAt,
  isTest,
  languageAmong,
  sourcesAmong,
} from "./brought.ts";
import { asJson, type Draft, idFor, settled } from "./drafts.ts";

export interface Project {
  solution: string;
  starter?: string;
  libraries: readonly string[];
}

const TEST_FOLDER = /(^|\/)(__)?(tests?|specs?|fixtures)(__)?\//i;

/** An assignment in which every one of these tests is worth the same. */
export async function testsDraft(place: string, project: Project, folder: string): Promise<Draft> {
  const inSolution = filesAt(project.solution);
  const tests = testFilesAt(place, inSolution);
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
    parts.map(({ entry }) => `\`${entry}\``),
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
      scoring: "proportional",
      rubric: [{ id: "tests", title: "Tests", points: 100, groups: [{ id: "tests", title: "Tests" }] }],
      reference: "reference",
    }),
  );
  draft.set("hidden/.gitkeep", "");
  return settled(draft, folder, {});
}

/** With their helpers and data. Where they lie among other files, only those go along that are plainly theirs. */
function testFilesAt(place: string, solution: readonly Brought[]): Brought[] {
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
  const sources = sourcesAmong(given).filter((source) => isFile || isTest(source) || TEST_FOLDER.test(source.path));
  const quoted = new Set(sources.flatMap(({ text }) => text.match(/(?<=["'`/])[\w. -]+(?=["'`/])/g) ?? []));
  const isNamed = ({ path }: Brought): boolean => !sourceName(path) && quoted.has(basename(path));
  return [...sources, ...(isFile ? filesAt(dirname(place)) : given).filter(isNamed)];
}

/** A name that two of the solution's files have cannot be an entry. The compiler finds those by their folders. */
async function partsFor(
  tests: readonly BroughtSource[],
  solution: readonly BroughtSource[],
  language: Language,
): Promise<Part[]> {
  const entries = [...new Set(await language.entriesUsedBy(tests, solution))]
    .filter((entry) => solution.filter(({ path }) => sameName(sourceName(path)?.stem ?? "", entry)).length < 2)
    .sort();
  const ids = entries.map((entry) => idFor(entry) || "part");
  return entries.map((entry, i) => ({
    id: ids.indexOf(ids[i] ?? "") < i ? `${ids[i]}-${i}` : (ids[i] ?? ""),
    title: entry,
    entry,
  }));
}
