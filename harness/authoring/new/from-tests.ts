import { basename, resolve } from "node:path";
import { uniqBy } from "es-toolkit";
import type { Part } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { areOneFamily, FRAMEWORKS, languageOf } from "../../languages/languages.ts";
import type { MarkedTest, Survey, TestMarks } from "../../languages/survey.ts";
import { sameText } from "../../text/compare.ts";
import { listOf } from "../../text/lists.ts";
import { addFiles, type Brought, type BroughtSource, filesAt, isTest, languageAmong, sourcesAmong } from "./brought.ts";
import { withCompanions } from "./companions.ts";
import { asJson, type Draft, settled } from "./drafts.ts";
import { layoutOf, projectRootOf } from "./layout.ts";
import { addConfiguration, addLibraries } from "./libraries.ts";
import { givenData, givenSources, partsFor, strayNamesakes } from "./parts.ts";
import { EQUAL_WEIGHTS } from "./rubric.ts";
import { dataAt, reachedFrom, sourcesBeside, testFilesAt } from "./test-files.ts";

export interface Project {
  solution: string;
  starter?: string;
  libraries: readonly string[];
}

export interface TestsDraft {
  draft: Draft;
  marked: MarkedTest[];
  /** For the instructor, a sentence each. */
  notes: string[];
}

const less = <T extends Brought>(files: readonly T[], others: readonly Brought[]): T[] =>
  files.filter((file) => !others.some(({ real }) => real === file.real));

/** An assignment in which every one of these tests is worth the same. Its own rubric has to wait for the goldens. */
export async function testsDraft(place: string, project: Project, folder: string): Promise<TestsDraft> {
  const noTests = new InputError(`${place}: there are no tests here for any of ${FRAMEWORKS.join(", ")}.`);
  const [atPlace, inSolution] = [sourcesAmong(filesAt(place)), filesAt(project.solution)];
  const first = atPlace.find(isTest) ?? atPlace[0];
  if (!first) throw noTests;
  const ofFamily = (files: readonly Brought[]): BroughtSource[] =>
    sourcesAmong(files).filter(({ language }) => areOneFamily(language, first.language));
  const draft: Draft = new Map();
  const libraries = await addLibraries(draft, project.libraries, languageOf(first.language));
  const survey = await languageOf(first.language).unitTests.survey(
    ofFamily(uniqBy([...atPlace, ...inSolution, ...sourcesBeside(place, inSolution)], ({ real }) => real)),
    [...draft].flatMap(([path, bytes]) => (Buffer.isBuffer(bytes) ? { path, read: () => bytes } : [])),
  );

  const root = projectRootOf(place, project.solution);
  const inStarter = project.starter ? filesAt(project.starter) : [];
  const { tests, added, layout } = withCompanions(
    testFilesAt(place, inSolution, survey),
    { root, layout: layoutOf(place, project.solution), solution: inSolution, starter: inStarter },
    survey,
  );
  const testSources = ofFamily(tests);
  if (!testSources.some(survey.holdsTests)) throw noTests;
  const marks = survey.marks?.(testSources);
  // The starter may have a copy of a helper that is to be hidden.
  const secrets = testSources.filter(({ real }) => marks?.halves.has(real));
  const isOfTests = (source: BroughtSource): boolean =>
    survey.holdsTests(source) || secrets.some(({ text }) => sameText(text, source.text));
  const withoutTests = (files: readonly Brought[]): Brought[] =>
    less(files, [...tests, ...ofFamily(files).filter(isOfTests)]);
  const offered = ofFamily(withoutTests(inSolution));
  const strays = strayNamesakes(offered, reachedFrom(testSources, offered, survey));
  const [solution, sources] = [less(withoutTests(inSolution), strays), less(offered, strays)];
  const language = languageAmong(sources, project.solution);
  const starter = withoutTests(inStarter);
  const { parts, given } = divide(testSources, sources, givenSources(sources, starter), survey);
  const lacked = survey.missingPackagesOf?.(testSources) ?? [];
  if (lacked.length > 0) {
    throw new InputError(
      `${place}: the tests import ${listOf(lacked)}, which ${project.solution} does not have. Give the library with --library.`,
    );
  }
  if (parts.length === 0) throw new InputError(`${place}: the tests use nothing in ${project.solution}.`);
  const supplied = [...given, ...givenData(solution, starter, [...sources, ...testSources])];

  const named = survey.pathsNamedBy?.([...testSources, ...sources]) ?? [];
  const data = less(dataAt(root, named), [...tests, ...inSolution]);
  addTests(draft, [...data, ...tests], marks);
  const realPaths = (files: readonly Brought[]): string[] => files.map(({ real }) => real);
  if (libraries)
    await addConfiguration(draft, language, { root, tests: realPaths(tests), solution: realPaths(inSolution) });
  addFiles(draft, `reference/${language.name}`, less(solution, supplied));
  addFiles(draft, `supplied/${language.name}`, supplied);
  addFiles(draft, `starter/${language.name}`, sourcesAmong(starter));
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
      ...{ $schema: "", version: 1, name: "", title, kind: "tests", languages: [language.name], parts, libraries },
      layout,
      scoring: "proportional",
      rubric: EQUAL_WEIGHTS,
      reference: "reference",
    }),
  );
  draft.set("hidden/.gitkeep", "");
  const helpers = less(testSources, less(atPlace, added));
  const notes = [
    ...told(
      "Given to students, since the starter has the same (see supplied/)",
      supplied.map(({ path }) => path),
    ),
    ...told(
      "Taken as helpers of the tests",
      helpers.map(({ path }) => path),
    ),
    ...told(
      "Taken as data of the tests",
      [...data, ...less(added, testSources)].map(({ path }) => path),
    ),
    ...told(
      "Split into a public and a hidden copy",
      testSources.flatMap(({ path, real }) => (marks?.halves.get(real)?.public ? path : [])),
    ),
    ...told("Not understood, so it gives no points", marks?.notUnderstood ?? []),
  ];
  return { draft: settled(draft, folder, {}), marked: marks?.tests ?? [], notes };
}

const told = (what: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`${what}: ${listOf(names, 20)}.`] : [];

/** The parts are what the tests use, themselves or through a given file. If that is all given, then nothing is. */
function divide(
  tests: readonly BroughtSource[],
  solution: readonly BroughtSource[],
  given: readonly BroughtSource[],
  survey: Survey,
): { parts: Part[]; given: readonly BroughtSource[] } {
  const entries = [tests, reachedFrom(tests, given, survey)]
    .flatMap((users) => survey.entriesUsedBy(users, solution))
    .filter((entry) => !given.some(({ path }) => path === entry.path));
  return entries.length === 0 && given.length > 0
    ? divide(tests, solution, [], survey)
    : { parts: partsFor(entries, solution), given };
}

function addTests(draft: Draft, tests: readonly Brought[], marks: TestMarks | undefined): void {
  if (marks?.tests.length && marks.tests.every(({ isHidden }) => isHidden)) {
    throw new InputError(
      "Every test is marked as hidden. Make at least one visible, so that students can check their work.",
    );
  }
  for (const file of tests) {
    const halves = marks?.halves.get(file.real);
    if (!halves) addFiles(draft, "public", [file]);
    for (const [half, text] of Object.entries(halves ?? {})) if (text) draft.set(`${half}/${file.path}`, text);
  }
}
