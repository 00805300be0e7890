import type { Place } from "../../assignment/plugin/types.ts";
import type { Host, Span } from "../../languages/sites.ts";
import type { Work } from "../../languages/work.ts";
import { sharedStart } from "../../text/compare.ts";

export interface Edit extends Span {
  file: string;
  from: string;
  to: string;
  /** Where it has one, the edit was tried with its host in brackets, and is made so. */
  host?: Host;
}

const textIn = ({ files }: Work, file: string): string => files.find(({ path }) => path === file)?.text ?? "";

/** The code of `span` with these edits made. None of them may overlap. */
export function spliced(text: string, span: Span, edits: readonly (Span & { to: string })[]): string {
  let [result, done] = ["", span.start];
  for (const { start, end, to } of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + to;
    done = end;
  }
  return result + text.slice(done, span.end);
}

export function edited(work: Work, edits: readonly Edit[]): Work {
  const files = work.files.map(({ path, text }) => {
    const own = edits
      .filter(({ file }) => file === path)
      .map((edit) => {
        if (!edit.host) return edit;
        const code = spliced(text, edit.host, [edit]);
        const isName = /^[\w$.#]+$/.test(code) || edit.host.wrapper;
        return { ...edit.host, to: edit.host.isStatement ? `{ ${code} }` : isName ? code : `(${code})` };
      });
    return { path, text: spliced(text, { start: 0, end: text.length }, own) };
  });
  return { ...work, files };
}

export function overlap(one: Edit, other: Edit): boolean {
  const [a, b] = [one.host ?? one, other.host ?? other];
  return one.file === other.file && a.start < b.end && b.start < a.end;
}

/** Of the first thing that it alters. */
export function placeOf({ file, start, from, to }: Edit, work: Work): Place {
  const same = sharedStart(from, to);
  const at = start + same + Math.max(0, from.slice(same).search(/\S/));
  return { file, line: textIn(work, file).slice(0, at).split("\n").length };
}

/** The line of these edits, as it is and as it would be. */
export function linesOf(edits: readonly [Edit, ...Edit[]], work: Work): { from: string; to: string } {
  const text = textIn(work, edits[0].file);
  const start = text.slice(0, Math.min(...edits.map((edit) => edit.start))).lastIndexOf("\n") + 1;
  const span = { start, end: `${text}\n`.indexOf("\n", Math.max(...edits.map((edit) => edit.end))) };
  const shown = edits.map((edit) => {
    const isFactor =
      /([*/%]|["'`]\s*\+)\s*$/.test(text.slice(start, edit.start)) || /^\s*[*/%]/.test(text.slice(edit.end, span.end));
    return isFactor && edit.to.includes(" ") ? { ...edit, to: `(${edit.to})` } : edit;
  });
  const [from = "", to = ""] = [[], shown].map((made) => spliced(text, span, made).trim().replace(/\s+/g, " "));
  return { from, to };
}
