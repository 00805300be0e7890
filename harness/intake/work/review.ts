import { difference, partition, uniq } from "es-toolkit";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { isForeignCode } from "../../languages/source-names.ts";
import type { Uses } from "../../languages/work.ts";
import type { HoldsAndNotes, Review } from "../submission.ts";
import { describeEntries, describeReading } from "./describe.ts";
import { explainGaps, holdForName, isAside, notAllowed } from "./gaps.ts";
import { holdsForChangedGiven } from "./given.ts";
import { holdsForOwnExceptions } from "./own-exceptions.ts";
import { type LayeredFile, listOrigins, type ScannedFile } from "./scanned-file.ts";
import {
  type Alternatives,
  alternativesIn,
  type Choice,
  differenceIn,
  isPlain,
  mayBeLaterVersion,
  versionsOf,
} from "./versions.ts";

/** What was known of a submission before the compiler saw it. */
export interface Inventory {
  assignment: Assignment;
  files: LayeredFile[];
  sources: ScannedFile[];
  /** Changed copies of supplied files. */
  replaced: ScannedFile[];
  choices: Map<Part, Choice>;
  languages: Alternatives;
  /** By the path that the compiler was given. */
  placed: Map<string, ScannedFile>;
  documents: LayeredFile[];
  /** Present where the layers are attempts, and not a folder and its archives. */
  attempts?: { codeInText: LayeredFile[] };
}

/** Only a file that the compiler used, or looked for, can cause a hold. */
export function reviewUses(uses: Uses, inventory: Inventory): Review {
  const { assignment, files, sources, placed, documents } = inventory;
  const sourcesAt = (paths: readonly string[]): ScannedFile[] => paths.flatMap((path) => placed.get(path) ?? []);
  const reached = uses.files.flatMap(({ path, otherCopies }) =>
    sourcesAt([path]).map((chosen) => ({ path, chosen, otherCopies: sourcesAt(otherCopies) })),
  );
  const ofEntries = [...inventory.choices.values()].map((choice) => ({
    ...choice,
    otherCopies: difference(choice.otherCopies, importedBy(choice.chosen, uses, placed)),
  }));
  const choices: Choice[] = [...ofEntries, ...reached];
  const used = new Set(reached.map(({ chosen }) => chosen));
  const texts = new Set([...used].map(({ normalised }) => normalised));
  const otherCopies = new Set(choices.flatMap((choice) => choice.otherCopies));
  const isCopy = (source: ScannedFile): boolean => otherCopies.has(source) || texts.has(source.normalised);
  const others = sources.filter((source) => !used.has(source));
  const unused = others.filter((source) => !isCopy(source));
  const entries = new Map([...inventory.choices].map(([part, { chosen }]) => [part, chosen]));

  const gaps = explainGaps({ assignment, files, unused, entries, unresolved: new Set(uses.unresolved) });
  const earlier = fromEarlier([...used], unused, inventory);
  const [plain, doubtful] = partition(choices, (choice) =>
    isPlain(choice, choice.usualFolder ?? assignment.layout?.solution),
  );
  const foreign = [...used].find(
    ({ language }) => languageOf(language).buildsInto && !assignment.languages.includes(language),
  );
  const copies = others.filter((source) => isCopy(source) && !source.untouched);
  return {
    holds: [
      ...uniq(doubtful.flatMap(differenceIn)),
      ...(foreign ? [notAllowed(foreign.origin, assignment)] : []),
      ...gaps.holds,
      ...earlier.holds,
    ],
    notes: [
      ...describeReading([...used, ...documents]),
      ...reached.flatMap(({ path, chosen }) => (path === chosen.path ? [] : `${chosen.origin} was read as ${path}.`)),
      ...(copies.length > 0 && doubtful.length === 0
        ? [`Ignored as other copies of graded files: ${listOrigins(copies)}.`]
        : []),
      ...describeEntries(entries, assignment),
      ...gaps.notes,
      ...earlier.notes,
    ],
    ifNothingIsRight:
      gaps.holds.length + earlier.holds.length > 0 ? [] : otherWork(unused, [...entries.values()], assignment),
    otherFiles: [
      ...uniq(plain.flatMap(differenceIn)),
      ...difference(
        [...entries].flatMap(([part, entry]) => holdsForNames(part, entry, unused)),
        gaps.holds,
      ),
    ],
    ifMarksAreLost: [
      ...holdsForChangedGiven(inventory.replaced, [...used], assignment),
      ...holdsForOwnExceptions([...used], assignment),
    ],
    versions: versionsOf([inventory.languages, ...choices.map(alternativesIn)]),
    guessed: reached
      .filter(({ chosen: { content } }) => content.kind === "text" && content.encoding === "Windows-1252")
      .map(({ path }) => path),
  };
}

/** Directly or through other files. One of these is a part of the entry, and no version of it, whatever its name. */
function importedBy(entry: ScannedFile, { files }: Uses, placed: Inventory["placed"]): ScannedFile[] {
  const reached = new Set([...placed.keys()].filter((path) => placed.get(path) === entry));
  const imports = new Map(files.map(({ path, imports }) => [path, imports]));
  for (const path of reached) for (const other of imports.get(path) ?? []) reached.add(other);
  return [...reached].flatMap((path) => placed.get(path) ?? []);
}

/** The entry may have been taken under another name, or have a later version beside it. */
function holdsForNames(part: Part, entry: ScannedFile, unused: readonly ScannedFile[]): string[] {
  const isNamed = [entry.name, ...entry.declares].some((name) => sameName(name, part.entry));
  const later = unused.filter(
    (one) => !one.untouched && one.layer <= entry.layer && mayBeLaterVersion(one, part.entry),
  );
  return (isNamed ? later.slice(0, 1) : [entry]).map((source) => holdForName(source, part));
}

/** The entry may be the starter's or an editor's template, with the work beside it under a name of the student's own. */
function otherWork(unused: readonly ScannedFile[], entries: readonly ScannedFile[], { kind }: Assignment): string[] {
  const isUnwritten = entries.every(({ untouched }) => untouched);
  const isQuoted = (name: string): boolean => entries.some(({ text }) => text.split(/["']/).includes(name));
  const others = unused
    .filter(({ untouched, path, layer }) => !untouched && layer === 0 && !isAside(path))
    .filter(({ mayStart, name }) => isUnwritten || (kind === "program" && mayStart && !isQuoted(name)));
  const [found, graded] = [others, entries].map(listOrigins);
  return others.length > 0 ? [`${graded} gets nothing right and does not use ${found}, which may be the work.`] : [];
}

/** Files missing from the latest attempt come from an earlier one. Holds if a newer file may replace them. */
function fromEarlier(
  used: readonly ScannedFile[],
  unused: readonly ScannedFile[],
  inventory: Inventory,
): HoldsAndNotes {
  const taken = [...used, ...inventory.documents].filter(({ layer }) => layer > 0);
  if (!inventory.attempts) return { holds: [], notes: [] };
  const oldest = Math.max(0, ...used.map(({ layer }) => layer));
  const code = used.filter(({ layer }) => layer === oldest);
  const later = [
    ...unused.filter(({ untouched }) => !untouched),
    ...inventory.files.filter(({ path }) => isForeignCode(path)),
    ...inventory.attempts.codeInText,
  ].filter(({ layer, path }) => layer < oldest && !isAside(path));
  const doubt = `A later attempt has ${listOrigins(later)}, which may be meant to replace ${listOrigins(code)}. The marks so far are for the earlier work.`;
  return {
    holds: later.length > 0 ? [doubt] : [],
    notes:
      taken.length > 0
        ? [`Taken from an earlier attempt, since the latest has no such file: ${listOrigins(taken)}.`]
        : [],
  };
}
