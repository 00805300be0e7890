import { uniqBy } from "es-toolkit";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { LanguageName, Place } from "../../assignment/plugin/types.ts";
import type { Rewrite } from "../../languages/change-syntax.ts";
import { languageOf } from "../../languages/languages.ts";
import type { SyntaxNode } from "../../languages/syntax-tree.ts";
import { spliced } from "../../languages/text-syntax.ts";
import type { Work } from "../../languages/work.ts";
import { textIn } from "../../languages/work.ts";
import { sharedStart } from "../../text/compare.ts";
import { lineAt } from "../../text/lines.ts";

export interface Edit extends Rewrite {
  file: string;
  from: string;
  /** The code that was switched as a whole when the edit was tried. */
  enclosing?: SyntaxNode;
}

export function edited(work: Work, edits: readonly Edit[]): Work {
  const { inPlaceOf } = languageOf(work.language).changes;
  const files = work.files.map(({ path, text }) => {
    const own = edits
      .filter(({ file }) => file === path)
      .map(({ enclosing, ...edit }) =>
        enclosing ? { ...enclosing, to: inPlaceOf(enclosing, spliced(text, enclosing, [edit])) } : edit,
      );
    return { path, text: spliced(text, { start: 0, end: text.length }, own) };
  });
  return { ...work, files };
}

/** The code that an edit or a node takes up. */
export type Extent = Pick<Edit, "file" | "start" | "end" | "enclosing">;

export function overlap(one: Extent, other: Extent): boolean {
  const [a, b] = [one.enclosing ?? one, other.enclosing ?? other];
  return one.file === other.file && a.start < b.end && b.start < a.end;
}

export const overlaps = (edits: readonly Edit[]): boolean =>
  edits.some((one, i) => edits.slice(i + 1).some((other) => overlap(one, other)));

export const keyOf = (edits: readonly Edit[]): string =>
  JSON.stringify(edits.map(({ file, start, end, to }) => [file, start, end, to]));

/** Of the first thing that it alters. */
export function placeOf({ file, start, from, to }: Edit, work: Work): Place {
  const same = sharedStart(from, to);
  const at = start + same + Math.max(0, from.slice(same).search(/\S/));
  return { file, line: lineAt(textIn(work, file), at) };
}

export const linesOf = (edits: readonly Edit[], work: Work): Place[] =>
  distinct(edits.flatMap((edit) => (edit.isFollowing ? [] : placeOf(edit, work)))).sort((a, b) => a.line - b.line);

export const distinct = (places: readonly Place[]): Place[] => uniqBy(places, ({ file, line }) => `${file}:${line}`);

/** A body with no braces cannot be left empty. */
const isWholeBody = ({ parent, text }: SyntaxNode): boolean =>
  parent?.kind === "block" ? parent.text === text : parent?.kind === "if" || parent?.kind === "loop";

export const codeInOneLine = (code: string): string =>
  code
    .split("\n")
    .flatMap((line) => line.trim().replace(/\s+/g, " ") || [])
    .join(" ↵ ");

/** The line of these edits, as it is and as it would be. */
export function beforeAndAfter(edits: readonly [Edit, ...Edit[]], work: Work): { from: string; to: string } {
  const text = textIn(work, edits[0].file);
  const start = text.slice(0, Math.min(...edits.map((edit) => edit.start))).lastIndexOf("\n") + 1;
  const span = { start, end: `${text}\n`.indexOf("\n", Math.max(...edits.map((edit) => edit.end))) };
  const shown = edits.map((edit) => {
    const { enclosing } = edit;
    if (enclosing && edit.to === "" && edit.from === enclosing.text && isWholeBody(enclosing))
      return { ...edit, to: languageOf(work.language).changes.inPlaceOf(enclosing, "") };
    const isFactor =
      /([*/%]|["'`]\s*\+)\s*$/.test(text.slice(start, edit.start)) || /^\s*[*/%]/.test(text.slice(edit.end, span.end));
    return isFactor && enclosing && edit.to.includes(" ") ? { ...edit, to: `(${edit.to})` } : edit;
  });
  const [from = "", to = ""] = [[], shown].map((made) => codeInOneLine(spliced(text, span, made)));
  return { from, to };
}

/** Nobody wrote the changed code. With no sandbox around it, it could delete the wrong file. */
export const isSafeToChange = (language: LanguageName, files: readonly SourceFile[], isolation: string): boolean =>
  isolation !== "none" || !files.some(({ text }) => languageOf(language).mayActOutside(text));
