import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { uniqBy } from "es-toolkit";
import type { Assignment, Document, SourceFile } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { plainStem } from "../../languages/file-names.ts";
import { isCompiled, sourceName } from "../../languages/source-names.ts";
import { compareText, sameText, squash } from "../../text/compare.ts";
import { isArchive } from "../files/archive.ts";
import { type Content, contentIn } from "../files/gather.ts";
import { MEGABYTE } from "../files/limits.ts";
import type { LayeredFile } from "./scanned-file.ts";
import { isAsHandedOut } from "./seal.ts";
import { distance } from "./versions.ts";

const stemOf = (path: string): string => squash(plainStem(path));

/** "ReadMe.txt", "read_me.md" and "Jane's README.docx" may all be a README. */
export const mayBe = (document: Document, path: string): boolean =>
  squash(posix.basename(path)).includes(stemOf(document.name)) &&
  !sourceName(path) &&
  !isArchive(path) &&
  !isCompiled(path);

const textOf = (file: LayeredFile): string => (file.content.kind === "text" ? file.content.text : "");

/** The assignment's own README, left in a student's repository, is not the student's. */
function ownTextTest({ folder }: Assignment): (text: string) => boolean {
  const path = join(folder, "README.md");
  const handout = existsSync(path) ? readText(path) : undefined;
  return (text) => !isAsHandedOut(text) && (!handout || !sameText(handout, text));
}

/** The likeliest file for a document. `near` is the path of an entry. */
export function findDocument(
  document: Document,
  files: LayeredFile[],
  assignment: Assignment,
  near: string,
): { file: LayeredFile; text: string } | undefined {
  const starter = Object.values(assignment.starter)
    .flat()
    .filter(({ path }) => mayBe(document, path));
  const isOwn = ownTextTest(assignment);
  const untouched = (file: LayeredFile): boolean => starter.some((given) => sameText(given.text, textOf(file)));
  const exact = (file: LayeredFile): boolean => stemOf(file.path) === stemOf(document.name);
  const [file] = files
    .filter((file) => mayBe(document, file.path) && file.content.kind !== "unreadable")
    .filter((file) => isOwn(textOf(file)))
    .sort(
      (a, b) =>
        Number(untouched(a)) - Number(untouched(b)) ||
        a.layer - b.layer ||
        Number(exact(b)) - Number(exact(a)) ||
        distance(near, a.path) - distance(near, b.path) ||
        Number(b.content.kind === "text") - Number(a.content.kind === "text") ||
        posix.basename(a.path).length - posix.basename(b.path).length ||
        compareText(a.origin, b.origin),
    );
  return file && { file, text: textOf(file) };
}

const PROSE = /(^|\/)read.?me[^/]*$|\.(md|txt|pdf|docx?|odt|rtf)$/i;
const MOST_OTHERS = 5;
const MOST_LENGTH = 50_000;

/** What a marker may want to read: the documents that were asked for, and others beside the code or above it. */
export async function documentsToRead(
  asked: readonly LayeredFile[],
  files: readonly LayeredFile[],
  assignment: Assignment,
  near: string,
): Promise<SourceFile[]> {
  const isAbove = (path: string): boolean =>
    posix.join("/", near).startsWith(posix.join("/", posix.dirname(path), "/"));
  const others = files.filter(
    ({ path, layer }) => layer === 0 && PROSE.test(path) && !sourceName(path) && isAbove(path),
  );
  const isOwn = ownTextTest(assignment);
  const documents: SourceFile[] = [];
  for (const file of uniqBy([...asked, ...others.slice(0, MOST_OTHERS)], ({ path }) => path)) {
    const content = file.content.kind === "unopened" ? await contentOf(file) : file.content;
    const text = content?.kind === "text" ? content.text : "";
    const shown = text.length > MOST_LENGTH ? `${text.slice(0, MOST_LENGTH)}\n[The rest is left out.]` : text;
    if (isOwn(text)) documents.push({ path: file.path, text: shown });
  }
  return documents;
}

async function contentOf({ bytes }: LayeredFile): Promise<Content | undefined> {
  const read = bytes && bytes.size <= MEGABYTE ? await bytes.read() : undefined;
  return read && contentIn(read);
}
