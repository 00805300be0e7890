import { posix } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { isJar } from "../../assignment/libraries.ts";
import { areOneFamily, languageOf } from "../../languages/languages.ts";
import { isCompiled, sourceName } from "../../languages/source-names.ts";
import type { DataFile, Work } from "../../languages/work.ts";
import { compareText } from "../../text/compare.ts";
import type { Found } from "../submission.ts";
import { documentsToRead, findDocument, mayBe } from "./documents.ts";
import { chooseEntries } from "./entries.ts";
import { explainGaps, notAllowed } from "./gaps.ts";
import { ownSources } from "./own-sources.ts";
import { type Inventory, reviewUses } from "./review.ts";
import { type Contents, type LayeredFile, type ScannedFile, sourcesAmong, truePath } from "./scanned-file.ts";
import { withStudentTests } from "./student-tests.ts";
import { type Choice, distance, inOrderOfPreference, tierOf } from "./versions.ts";

export const isWanted = (name: string, assignment: Assignment): boolean =>
  sourceName(name) !== undefined || assignment.documents.some((document) => mayBe(document, name));

/** Whether this is the student's copy of one of the assignment's jars. */
const isLibrary = (path: string, { libraries = [] }: Assignment): boolean =>
  libraries.filter(isJar).some((library) => posix.basename(library) === posix.basename(path));

interface FoundInFiles extends Found {
  /** The file that each document was taken from, by its name in assignment.json. */
  documentFiles: Map<string, LayeredFile>;
}

export async function findWork(
  handed: LayeredFile[],
  assignment: Assignment,
  attempts?: Inventory["attempts"],
): Promise<FoundInFiles> {
  const files = handed.filter(({ content }) => content.kind !== "empty-folder");
  const scanned = await sourcesAmong(files, assignment);
  const data = dataAmong(handed.filter(({ path }) => !isLibrary(path, assignment)));
  const { documentFiles, ...code } = await findCode({ files, scanned, data }, assignment, attempts);
  return {
    ...(assignment.studentsWrite ? withStudentTests(code, { files, scanned, data }, assignment) : code),
    documentFiles,
  };
}

async function findCode(
  { files, scanned, data }: Contents,
  assignment: Assignment,
  attempts?: Inventory["attempts"],
): Promise<FoundInFiles> {
  const notes: string[] = [];
  const documentFiles = new Map<string, LayeredFile>();
  const { sources, replaced } = ownSources(scanned, assignment, notes);
  const { choices, holds, languages } = chooseEntries(sources, assignment);
  const entries = new Map([...choices].map(([part, { chosen }]) => [part, chosen]));
  const [first] = entries.values();
  const language =
    [...entries.values()].map((entry) => entry.language).find((name) => languageOf(name).buildsInto) ?? first?.language;
  if (!first || !language || !assignment.languages.includes(language)) {
    const gaps = explainGaps({ assignment, files, unused: sources, entries, unresolved: new Set() });
    const culprit = [...entries.values()].find((entry) => entry.language === language);
    const refusal = culprit ? [notAllowed(culprit.origin, assignment)] : holds;
    return { holds: [...refusal, ...gaps.holds], notes: [...notes, ...gaps.notes], documentFiles };
  }

  const documents: Record<string, string> = {};
  for (const document of assignment.documents) {
    const found = findDocument(document, files, assignment, first.path);
    if (!found) {
      if (document.required) holds.push(`No ${document.name} was handed in, and the assignment requires one.`);
      continue;
    }
    documents[document.name] = found.text;
    documentFiles.set(document.name, found.file);
    if (!["", ".txt", ".md"].some((extension) => posix.basename(found.file.path) === document.name + extension)) {
      notes.push(`${found.file.origin} was taken as the ${document.name}.`);
    }
  }
  for (const part of assignment.parts) {
    if (!entries.has(part)) notes.push(`No source file for ${part.entry} was found, so its marks are lost.`);
  }

  const placed = place(
    [...choices.values()],
    sources.filter((source) => areOneFamily(source.language, language)),
  );
  const pathOf = new Map([...placed].map(([path, source]) => [source, path]));
  const work: Work = {
    language,
    files: [...placed].map(([path, { text }]) => ({ path, text })).sort((a, b) => compareText(a.path, b.path)),
    entries: Object.fromEntries([...entries].map(([part, source]) => [part.id, pathOf.get(source) ?? source.path])),
    documents,
    ranks: [...placed].map(([path, source]) => ({ path, location: truePath(source), tier: tierOf(source) })),
    data,
  };
  const inventory = {
    assignment,
    files,
    sources,
    replaced,
    choices,
    languages,
    placed,
    documents: [...documentFiles.values()],
    attempts,
  };
  const toRead = await documentsToRead([...documentFiles.values()], files, assignment, first.path);
  return { work, holds, notes, toRead, documentFiles, review: (uses) => reviewUses(uses, inventory) };
}

/** The sources that the compiler may use, preferred first, by the path that the compiler is given for each. */
function place(choices: readonly Choice[], sources: readonly ScannedFile[]): Map<string, ScannedFile> {
  const entries = choices.map(({ chosen }) => chosen);
  // In languages that import by path, an entry's namesake in another folder may be its helper, or lie beside them.
  const skipped = choices.flatMap(({ chosen, otherCopies }) =>
    otherCopies.filter((copy) => languageOf(copy.language).isNamedForClass || distance(copy.path, chosen.path) === 0),
  );
  const others = sources.filter((source) => !entries.includes(source) && !skipped.includes(source));
  const placed = new Map<string, ScannedFile>();
  for (const source of [...entries, ...inOrderOfPreference(others, entries[0]?.path)]) {
    let path = truePath(source);
    if (placed.get(path)?.normalised === source.normalised) continue;
    if (placed.has(path)) path = source.origin;
    while (placed.has(path)) path = `earlier/${path}`;
    placed.set(path, source);
  }
  return placed;
}

function dataAmong(files: readonly LayeredFile[]): DataFile[] {
  const data = new Map<string, DataFile>();
  for (const { path, bytes } of files) {
    // Compiled code would run without its steps being counted.
    if (bytes && !data.has(path) && !sourceName(path) && !isCompiled(path)) data.set(path, { path, ...bytes });
  }
  return [...data.values()];
}
