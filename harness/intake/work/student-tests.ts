/** Finds the student's own unit tests, where the assignment asks for them. */
import { posix } from "node:path";
import { difference, partition, uniqBy } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { sameName } from "../../languages/file-names.ts";
import { areOneFamily, languageOf } from "../../languages/languages.ts";
import { isCompiled, isForeignCode, sourceName } from "../../languages/source-names.ts";
import type { Work } from "../../languages/work.ts";
import { compareText, sameText } from "../../text/compare.ts";
import { isArchive } from "../files/archive.ts";
import type { Found } from "../submission.ts";
import { causeOf, DOCUMENT, nothingLike } from "./gaps.ts";
import { holdsForChangedGiven } from "./given.ts";
import { ownSources } from "./own-sources.ts";
import { type Contents, isMock, type LayeredFile, listOrigins, type ScannedFile, truePath } from "./scanned-file.ts";
import { inOrderOfPreference } from "./versions.ts";

const NAMED_AS_TESTS = /^(tests?[_.]|Test\p{Lu})|(Tests?|[._-](test|spec))([^\p{L}]|$)/u;

const isNamedAsTests = ({ path }: LayeredFile): boolean => NAMED_AS_TESTS.test(posix.basename(path));

/** `found` is the student's code, if there is any. */
export function withStudentTests(found: Found, { files, scanned, data }: Contents, assignment: Assignment): Found {
  const isAllowed = ({ language }: ScannedFile): boolean =>
    assignment.languages.some((allowed) => areOneFamily(allowed, language));
  const allowed = scanned.filter((one) => isAllowed(one) && !isMock(one.path));
  // A jar that lies among the sources is a library, such as the course's own grader.
  const [inJars, loose] = partition(allowed, ({ origin }) => /\.jar\//i.test(origin));
  const sources = current(loose.length > 0 ? loose : inJars);
  const others = sources.filter(({ name }) => !assignment.parts.some(({ entry }) => sameName(entry, name)));
  const evident = sources.filter((source) => holdsTests(source, assignment));
  const tests = withHeirs(evident, others);
  const packed = tests.some(({ untouched }) => !untouched)
    ? []
    : inJars.filter((source) => holdsTests(source, assignment));
  const holds = [
    ...unreadAmong(files, tests),
    ...(packed.length > 0
      ? [`The only tests are in a jar, and may not be the student's: ${listOrigins(packed)}.`]
      : []),
  ];
  const isAlone = assignment.studentsWrite === "tests";
  const language = tests[0]?.language;
  if (!language) {
    if (!isAlone) return { ...found, holds: [...found.holds, ...holds] };
    const copies = sources.filter((source) => isPublicTest(source, assignment));
    const why = copies[0]
      ? `The only tests in the submission are the public ones, in ${listOrigins(copies)}. They earn no marks.`
      : nothingLike("unit tests", files);
    return { holds: holds.length > 0 ? holds : [why], notes: [] };
  }
  const code: Work = found.work ?? { language, files: [], entries: {}, documents: {}, data };
  const work = { ...code, tests: { files: placed(tests), others: placed(difference(others, tests)) } };
  const rest = isAlone ? { holds: [], notes: [] } : found;
  const ifTestsFail = holdsForChangedGiven(ownSources(scanned, assignment, []).replaced, tests, assignment);
  return { ...rest, work, holds: [...rest.holds, ...holds], ifTestsFail };
}

/** An earlier attempt supplies only the files that the later ones lack. */
const current = (sources: readonly ScannedFile[]): ScannedFile[] =>
  inOrderOfPreference(sources).filter(
    (source) => !sources.some((other) => other.layer < source.layer && sameName(other.name, source.name)),
  );

/** Differing copies of a file are all run, since more tests can only catch more. */
function placed(sources: readonly ScannedFile[]): SourceFile[] {
  const byPath = new Map<string, string>();
  for (const source of uniqBy(sources, (one) => `${posix.basename(truePath(one))} ${one.normalised}`)) {
    let path = truePath(source);
    while (byPath.has(path)) path = `copy/${path}`;
    byPath.set(path, source.text);
  }
  return [...byPath].map(([path, text]) => ({ path, text })).sort((a, b) => compareText(a.path, b.path));
}

const isPublicTest = (source: ScannedFile, { tests }: Assignment): boolean =>
  tests?.public.some(({ text }) => sameText(text, source.text)) ?? false;

function holdsTests(source: ScannedFile, assignment: Assignment): boolean {
  if (isPublicTest(source, assignment)) return false;
  if (languageOf(source.language).unitTests.isTest(source.text)) return true;
  return isNamedAsTests(source) && !assignment.parts.some(({ entry }) => sameName(entry, source.name));
}

/** A class may inherit all its tests, and so have no sign of them. */
function withHeirs(tests: readonly ScannedFile[], sources: readonly ScannedFile[]): ScannedFile[] {
  const all = new Set(tests);
  const basesIn = ({ text }: ScannedFile): string[] => text.match(/(?<=\bextends |\bclass \w{1,99}\()\w+/g) ?? [];
  for (const { declares } of all) {
    for (const source of sources) if (basesIn(source).some((base) => declares.includes(base))) all.add(source);
  }
  return [...all];
}

/** Files that may hold tests, and could not be run. */
function unreadAmong(files: readonly LayeredFile[], tests: readonly ScannedFile[]): string[] {
  const damaged = files.filter((file) => file.layer === 0 && (isNamedAsTests(file) || isArchive(file.path)));
  const otherForms = files.filter(
    (file) =>
      tests.length === 0 &&
      isNamedAsTests(file) &&
      !sourceName(file.path) &&
      (isCompiled(file.path) || isForeignCode(file.path) || DOCUMENT.test(file.path)),
  );
  return [
    ...damaged.flatMap((file) => (causeOf(file) ? `${file.origin} ${causeOf(file)}.` : [])),
    ...(otherForms.length > 0 ? [`${listOrigins(otherForms)} may be the tests, but not as source code.`] : []),
  ];
}
