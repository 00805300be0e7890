import { posix } from "node:path";
import { diffChars } from "diff";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { plainStem, sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { isCompiled, isForeignCode, sourceName } from "../../languages/source-names.ts";
import { squash } from "../../text/compare.ts";
import { listOf } from "../../text/lists.ts";
import { isArchive } from "../files/archive.ts";
import { isMock, type LayeredFile, type ScannedFile } from "./scanned-file.ts";

export const DOCUMENT = /(\.(txt|docx?|odt|pages|pdf|rtf)|(^|\/)[^./]+)$/i;
const MOST_TYPOS = 2;

interface Search {
  assignment: Assignment;
  files: LayeredFile[];
  /** The student's own sources that no entry uses. */
  unused: ScannedFile[];
  entries: Map<Part, ScannedFile>;
  /** Names that the entries use, and that no source supplies. */
  unresolved: Set<string>;
}

export function notAllowed(what: string, { languages }: Assignment): string {
  const accepted = languages.map(languageOf);
  const advice = accepted.map(({ otherForms }) => otherForms?.[posix.extname(what).toLowerCase()]).find(Boolean);
  if (advice) return `${what} ${advice}.`;
  return `${what} is in a language that the assignment does not allow. It takes ${listOf(accepted.map(({ title }) => title))}.`;
}

export const holdForName = ({ origin }: ScannedFile, { entry }: Part): string =>
  `${origin} may be the work, but the assignment asks for the name ${entry}.`;

/** Looks for work that could not be graded, and holds it so that the student does not silently get zero. */
export function explainGaps(search: Search): { holds: string[]; notes: string[] } {
  const { assignment, files, entries } = search;
  const supplied = Object.values(assignment.supplied).flatMap((all) => all.map((file) => plainStem(file.path)));
  const missing = new Set([...search.unresolved].filter((name) => !supplied.includes(name)));
  const complete = assignment.parts.every((part) => entries.get(part)?.layer === 0 && !entries.get(part)?.untouched);
  const holds: string[] = [];
  const notes: string[] = [];
  const classFiles: string[] = [];

  for (const file of files) {
    const stem = plainStem(file.path);
    const part = assignment.parts.find((part) => sameName(part.entry, stem));
    const entry = part && entries.get(part);
    // If the entry is only in an earlier upload, this file may be the student's final version of it.
    const standsAlone = part !== undefined && (!entry || entry.layer > file.layer);
    const mayBeTheWork = standsAlone || (entry?.untouched ?? false);
    const cause = causeOf(file);
    if (cause) {
      const suspect = isArchive(file.path) || part !== undefined;
      const matters = missing.has(stem) || !complete || (suspect && file.layer === 0);
      if (matters) holds.push(`${file.origin} ${cause}.`);
      else notes.push(`${file.origin} ${cause}. It was left out.`);
    } else if (isCompiled(file.path)) {
      if (standsAlone || missing.has(stem)) classFiles.push(file.origin);
    } else if (mayBeTheWork && isForeignCode(file.path)) {
      holds.push(notAllowed(file.origin, assignment));
    } else if (mayBeTheWork && DOCUMENT.test(file.path) && !sourceName(file.path)) {
      holds.push(`${file.origin} may be the work, but it is not saved as a source file.`);
    }
  }
  if (classFiles.length > 0) holds.push(`There are class files with no source: ${listOf(classFiles)}.`);

  const own = search.unused.filter(({ untouched, path }) => !untouched && !isAside(path));
  const isOnlyFile = own.length === 1 && entries.size === 0 && assignment.parts.length === 1;
  for (const part of assignment.parts.filter((part) => !entries.get(part) || entries.get(part)?.untouched)) {
    const near = own.find(
      ({ name, language }) => resembles(name, part.entry) || (isOnlyFile && assignment.languages.includes(language)),
    );
    if (near) holds.push(holdForName(near, part));
  }
  if (entries.size === 0 && holds.length === 0) holds.push(nothingFound(search));
  return { holds, notes };
}

export function causeOf({ content, path }: LayeredFile): string | undefined {
  if (content.kind === "unreadable") return content.cause;
  return content.kind === "binary" && sourceName(path) ? "is not plain text" : undefined;
}

/** Tests, mocks, settings and type declarations, which are never the work itself. */
export const isAside = (path: string): boolean =>
  isMock(path) || /test|spec|\.(d|config)\./i.test(posix.basename(path));

function resembles(name: string, entry: string): boolean {
  const [written, asked] = [squash(name), squash(entry)];
  return written.includes(asked) || diffChars(written, asked, { maxEditLength: MOST_TYPOS }) !== undefined;
}

function nothingFound({ assignment, files }: Search): string {
  const code = files.filter(({ path }) => isForeignCode(path) || sourceName(path));
  const [foreign] = code;
  const isAccepted = ({ path }: LayeredFile): boolean =>
    assignment.languages.some((name) => name === sourceName(path)?.language);
  if (foreign && !code.some(isAccepted)) return notAllowed(foreign.origin, assignment);
  const asked = listOf(assignment.parts.map((part) => part.entry));
  return nothingLike(asked, files);
}

export function nothingLike(asked: string, files: readonly LayeredFile[]): string {
  const names = [...new Set(files.map((file) => posix.basename(file.path)))];
  const seen = names.length > 0 ? `It holds ${listOf(names)}.` : "It holds no files.";
  return `Nothing in the submission is recognisable as ${asked}. ${seen}`;
}
