import { basename, resolve } from "node:path";
import { uniqBy } from "es-toolkit";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { areOneFamily, FRAMEWORKS, languageOf } from "../../languages/languages.ts";
import type { MarkedTest, Survey, TestMarks } from "../../languages/survey.ts";
import { sameText } from "../../text/compare.ts";
import { asJson } from "../../text/json.ts";
import { listOf } from "../../text/lists.ts";
import { withCompanions } from "./companions.ts";
import {
  addFiles,
  type DiskFile,
  type DiskSource,
  filesAt,
  isTest,
  languageAmong,
  sourcesAmong,
} from "./disk-files.ts";
import { type Draft, finishDraft, note } from "./drafts.ts";
import { layoutOf, projectRootOf } from "./layout.ts";
import { addConfiguration, addLibraries } from "./libraries.ts";
import { givenData, givenSources, partsFor, strayNamesakes } from "./parts.ts";
import { rubricFor, taskOf } from "./students-write.ts";
import { dataAt, reachedFrom, sourcesBeside, testFilesAt } from "./test-files.ts";

export interface Project {
  solution: string;
  starter?: string;
  libraries: readonly string[];
  studentsWrite?: Assignment["studentsWrite"];
}

export interface TestsDraft {
  draft: Draft;
  marked: MarkedTest[];
  /** For the instructor, a sentence each. */
  notes: string[];
}

const minus = <T extends DiskFile>(files: readonly T[], others: readonly DiskFile[]): T[] =>
  files.filter((file) => !others.some(({ real }) => real === file.real));

/** An assignment in which every test is worth the same. `weighTests` sets the rubric after the goldens exist. */
export async function testsDraft(place: string, project: Project, folder: string): Promise<TestsDraft> {
  const noTests = new InputError(
    `${place}: there are no tests here for any of ${FRAMEWORKS.join(", ")}. If your checks stand in a plain script, a main method or a text file, put each into a test of one of these.`,
  );
  const [atPlace, inSolution] = [sourcesAmong(filesAt(place)), filesAt(project.solution)];
  const first = atPlace.find(isTest) ?? atPlace[0];
  if (!first) throw noTests;
  const ofFamily = (files: readonly DiskFile[]): DiskSource[] =>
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
  const isTestCode = (source: DiskSource): boolean =>
    survey.holdsTests(source) || secrets.some(({ text }) => sameText(text, source.text));
  const withoutTests = (files: readonly DiskFile[]): DiskFile[] =>
    minus(files, [...tests, ...ofFamily(files).filter(isTestCode)]);
  const offered = ofFamily(withoutTests(inSolution));
  const strays = strayNamesakes(offered, reachedFrom(testSources, offered, survey));
  const [solution, sources] = [minus(withoutTests(inSolution), strays), minus(offered, strays)];
  const language = languageAmong(sources, project.solution);
  const { studentsWrite } = project;
  // The instructor's tests are then the answers, and any others in the starter are examples.
  const examples = ofFamily(studentsWrite ? inStarter : []).filter(
    (file) => isTest(file) && !testSources.some(({ text }) => sameText(text, file.text)),
  );
  const starter = withoutTests(inStarter);
  const { parts, given } = findParts(testSources, sources, givenSources(sources, starter), survey);
  const missing = survey.missingPackagesOf?.(testSources) ?? [];
  if (missing.length > 0) {
    throw new InputError(
      `${place}: the tests import ${listOf(missing)}, which ${project.solution} does not have. Give the library with --library.`,
    );
  }
  if (parts.length === 0) {
    throw new InputError(
      `${place}: the tests use nothing in ${project.solution}. They must import the solution's files, under the names that those have there.`,
    );
  }
  const supplied = [...given, ...givenData(solution, starter, [...sources, ...testSources])];

  const named = survey.pathsNamedBy?.([...testSources, ...sources]) ?? [];
  const data = minus(dataAt(root, named), [...tests, ...inSolution]);
  if (studentsWrite) addFiles(draft, "hidden", [...data, ...tests]);
  else addTests(draft, [...data, ...tests], marks);
  const realPaths = (files: readonly DiskFile[]): string[] => files.map(({ real }) => real);
  if (libraries)
    await addConfiguration(draft, language, { root, tests: realPaths(tests), solution: realPaths(inSolution) });
  addFiles(draft, `reference/${language.name}`, minus(solution, supplied));
  addFiles(draft, `supplied/${language.name}`, supplied);
  addFiles(draft, `starter/${language.name}`, [...sourcesAmong(starter), ...examples]);
  const title = basename(resolve(folder));
  const entries = listOf(
    parts.map((part) => `\`${part.title}\``),
    100,
  );
  draft.set("README.md", `# ${title}\n\n${taskOf(entries, language.title, studentsWrite)}\n`);
  draft.set(
    "assignment.json",
    asJson({
      ...{ $schema: "", version: 1, name: "", title, kind: "tests", languages: [language.name], parts, libraries },
      layout,
      scoring: "proportional",
      rubric: rubricFor(studentsWrite),
      reference: "reference",
    }),
  );
  draft.set("hidden/.gitkeep", "");
  const helpers = minus(testSources, minus(atPlace, added));
  const notes = [
    ...note(
      "Given to students, since the starter has the same (see supplied/)",
      supplied.map(({ path }) => path),
    ),
    ...note(
      "Taken as helpers of the tests",
      helpers.map(({ path }) => path),
    ),
    ...note(
      "Taken as data of the tests",
      [...data, ...minus(added, testSources)].map(({ path }) => path),
    ),
    ...note(
      "Split into a public and a hidden copy",
      testSources.flatMap(({ path, real }) => (!studentsWrite && marks?.halves.get(real)?.public ? path : [])),
    ),
    ...note("Not understood, so it gives no points", marks?.notUnderstood ?? []),
  ];
  return { draft: finishDraft(draft, folder, {}), marked: marks?.tests ?? [], notes };
}

/** The parts are the files that the tests use, directly or via a given file. If that leaves none, none is given. */
function findParts(
  tests: readonly DiskSource[],
  solution: readonly DiskSource[],
  given: readonly DiskSource[],
  survey: Survey,
): { parts: Part[]; given: readonly DiskSource[] } {
  const entries = [tests, reachedFrom(tests, given, survey)]
    .flatMap((users) => survey.entriesUsedBy(users, solution))
    .filter((entry) => !given.some(({ path }) => path === entry.path));
  return entries.length === 0 && given.length > 0
    ? findParts(tests, solution, [], survey)
    : { parts: partsFor(entries, solution), given };
}

function addTests(draft: Draft, tests: readonly DiskFile[], marks: TestMarks | undefined): void {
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
