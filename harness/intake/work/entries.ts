import { posix } from "node:path";
import { intersection, partition, uniq } from "es-toolkit";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { sameName, wordsIn } from "../../languages/file-names.ts";
import { LANGUAGES, languageOf } from "../../languages/languages.ts";
import { groupBy } from "../../text/group-by.ts";
import { oncePer } from "../../text/once-per.ts";
import { isAside } from "./gaps.ts";
import { isMock, listOrigins, type ScannedFile } from "./scanned-file.ts";
import { type Alternatives, type Choice, inOrderOfPreference, isBackup, isSurelyBackup } from "./versions.ts";

const wordsOf = oncePer(({ text }: ScannedFile) => wordsIn(text));

const placeInList = ({ language }: ScannedFile): number => LANGUAGES.indexOf(languageOf(language));

interface Entries {
  choices: Map<Part, Choice>;
  holds: string[];
  /** The files of each language, if the submission has work in two. */
  languages: Alternatives;
}

/** The entry file of each part that was handed in: all of one family of languages. */
export function chooseEntries(sources: ScannedFile[], assignment: Assignment): Entries {
  const real = sources.filter(({ path }) => !isMock(path));
  const matches = assignment.parts.flatMap((part) =>
    candidates(part, inFolderOf(part, real, assignment), assignment).map((source) => ({ part, source })),
  );
  const allowed = (source: ScannedFile): boolean => assignment.languages.includes(source.language);
  const families = [...groupBy(matches, ({ source }) => languageOf(source.language).family).values()].map((family) => {
    const edited = family.filter(({ source }) => !source.untouched);
    return {
      family,
      edited,
      allowed: family.some(({ source }) => allowed(source)),
      parts: new Set(edited.map(({ part }) => part)).size,
    };
  });
  families.sort(
    (a, b) =>
      Number(b.parts > 0) - Number(a.parts > 0) ||
      Number(b.allowed) - Number(a.allowed) ||
      b.parts - a.parts ||
      placeInList(a.family[0].source) - placeInList(b.family[0].source),
  );
  const [best, other] = families;
  const entries: Entries = { choices: new Map(), holds: [], languages: [] };
  const { choices, holds, languages } = entries;
  if (!best) return entries;
  const fillsGap = other?.edited.some(({ part }) => !best.edited.some((match) => match.part === part));
  if (other?.parts && (other.allowed || fillsGap)) {
    languages.push(...[best, other].map(({ edited }) => edited.map(({ source }) => source)));
    const both = listOrigins(languages.flat());
    const language = languageOf((best.edited[0] ?? best.family[0]).source.language).title;
    holds.push(`There is work in two languages: ${both}. The marks so far are for the ${language}.`);
  }
  for (const [part, found] of groupBy(best.family, (match) => match.part)) {
    const usualFolder = part.location ? posix.basename(part.location) : assignment.layout?.solution;
    const copies = found.map(({ source }) => source);
    const own = copies.filter((source) => !servesOtherExercise(source, part, real, assignment));
    const [chosen, ...otherCopies] = inOrderOfPreference(own.length > 0 ? own : copies, "", usualFolder);
    if (chosen) choices.set(part, { chosen, otherCopies, usualFolder });
  }
  return entries;
}

/** Students copy a module into the next exercise's folder, so that they can import it there. */
function servesOtherExercise(
  copy: ScannedFile,
  part: Part,
  sources: readonly ScannedFile[],
  { parts }: Assignment,
): boolean {
  const folder = posix.dirname(copy.path);
  const isOthers = parts.some(
    ({ location }) => location && location !== part.location && posix.basename(location) === posix.basename(folder),
  );
  return (
    isOthers &&
    isMentioned(
      copy,
      sources.filter(({ path }) => posix.dirname(path) === folder),
    )
  );
}

/** The sources in a part's folder, by path or by package. A file goes to the part whose folder matches best. */
function inFolderOf({ entry, folder }: Part, sources: ScannedFile[], { parts }: Assignment): ScannedFile[] {
  if (folder === undefined) return sources;
  const folders = parts.flatMap((other) => (sameName(other.entry, entry) ? (other.folder ?? []) : []));
  const named = sources.filter(({ name, declares }) => [name, ...declares].some((one) => sameName(one, entry)));
  const fitting = named.filter(({ path, packageName }) => {
    const own = `/${packageName ? packageName.replaceAll(".", "/") : posix.dirname(path)}`.toLowerCase();
    const fits = folders.filter((one) => one === "" || own.endsWith(`/${one.toLowerCase()}`));
    return fits.toSorted((a, b) => b.length - a.length)[0] === folder;
  });
  // Upload forms drop folders, so fall back on files at the top level.
  if (fitting.length === 0 && folders.length === 1) return named.filter(({ path }) => !path.includes("/"));
  const depthOf = ({ path }: ScannedFile): number => path.split("/").length;
  return fitting.filter((source) => folder !== "" || depthOf(source) === Math.min(...fitting.map(depthOf)));
}

/**
 * Files with the part's name, or else files that declare its class, from the latest layer that has either. A backup
 * hides no other file.
 */
function candidates(part: Part, sources: ScannedFile[], assignment: Assignment): ScannedFile[] {
  const named = sources.filter((source) => sameName(source.name, part.entry));
  const declaring = sources.filter(
    (source) =>
      source.declares.some((name) => sameName(name, part.entry)) &&
      !(named.length > 0 && isImportedByName(source, sources, assignment)),
  );
  const edited = [...named, ...declaring].filter(({ untouched }) => !untouched);
  const latest = Math.min(...edited.map(({ layer }) => layer));
  const [backups, current] = partition(
    uniq(edited).filter(({ layer }) => layer === latest),
    isBackup,
  );
  const preferred = (some: ScannedFile[]): ScannedFile[] =>
    some.some((source) => named.includes(source)) ? intersection(some, named) : some;
  const renamed =
    current.length === 0 && backups.every(isSurelyBackup) ? underAnotherName(sources, backups, assignment) : [];
  return [...preferred(current), ...renamed, ...preferred(backups), ...named.filter(({ untouched }) => untouched)];
}

/** Where one file is asked for, the only one from which the work could start. Tests need a class by its own name. */
function underAnotherName(
  sources: readonly ScannedFile[],
  backups: readonly ScannedFile[],
  { parts, kind, languages }: Assignment,
): ScannedFile[] {
  const own = sources.filter((one) => !one.untouched && one.layer === 0 && !isAside(one.path) && !isBackup(one));
  const possible = own.filter(
    (one) =>
      languages.includes(one.language) &&
      (kind === "program" ? one.mayStart : !languageOf(one.language).isNamedForClass) &&
      !isMentioned(one, backups),
  );
  const starts = possible.length > 1 ? possible.filter((source) => !isMentioned(source, own)) : possible;
  return parts.length === 1 && starts.length === 1 ? starts : [];
}

const isMentioned = (source: ScannedFile, sources: readonly ScannedFile[]): boolean =>
  sources.some((other) => other !== source && wordsOf(other).has(source.name));

/** Where tests import files by name, a file that they or the work need under its own name cannot stand in for another. */
function isImportedByName(source: ScannedFile, sources: ScannedFile[], { tests, parts }: Assignment): boolean {
  if (!tests || languageOf(source.language).isNamedForClass) return false;
  return parts.some(({ entry }) => sameName(entry, source.name)) || isMentioned(source, sources);
}
