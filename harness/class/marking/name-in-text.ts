/** Finds students' names in their code, their documents and the names of their files. */

import { deburr, escapeRegExp, memoize } from "es-toolkit";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { CODE_EXTENSION } from "../../languages/source-names.ts";

type Author = Pick<SubmissionReport, "id" | "student">;

type Replace = (text: string, replacement: (name: string) => string) => string;

/** How well a word of text matches a name. It may be only a piece, since Canvas runs a name's words together. */
interface NameMatch {
  /** At 1 or more, the text is treated as the name wherever it appears. */
  weight: number;
  isPiece: boolean;
}

type Run = NameMatch & { start: number; end: number };

/** A capital begins a new word too, as in JaneDoeProj4. */
const WORD = /(?:\p{Lu}['’]?)?\p{Lu}?\p{Ll}[\p{Ll}\p{M}]*|\p{Lu}+(?!\p{Ll})|[\p{Lo}\p{M}]+/gu;
const BETWEEN_NAMES = /^[ ,._-]*(?:\p{L}\.? )?$/u;
const PATH = new RegExp(
  String.raw`[\p{L}\d][/\\@](?![/*])|(${CODE_EXTENSION}|\.(zip|jar|tar|t?gz|7z|rar|txt|md|pdf|docx?|odt|rtf))\b`,
  "iu",
);
/** A shorter name is a part of many ordinary words. */
const LEAST_INSIDE_WORDS = 5;
const MOST_OF_A_NAME = 0.7;
/** How many characters around a piece of a name are searched for signs of a path. */
const LONGEST_PATH = 200;

const folded = (word: string): string => deburr(word.toLowerCase()).replace(/['’]/g, "");

/**
 * One word of a name, such as Max or Long, may be code, so it is replaced only in a file name, a path or an email
 * address. Two adjacent words of a name, and ids, are replaced everywhere.
 */
export function nameReplacer(authors: readonly Author[]): Replace {
  const names = authors.map(({ id, student: { name = id } }) => folded(name).match(/[\p{L}\p{M}]{2,}/gu) ?? []);
  const matchOf = memoize((word: string) => names.map((name) => matchIn(name, folded(word))).find(Boolean));
  const ids = authors
    .flatMap(({ student: { email, login, lmsId } }) => [email, login, lmsId])
    .flatMap((id) => (id && /^(?!\d{4}$).{4}/.test(id) ? escapeRegExp(id) : []));
  const idPattern = new RegExp(`(?<![\\p{L}\\d])(?:${[...ids, "(?!)"].join("|")})(?![\\p{Ll}\\d])`, "giu");

  const inLine = (line: string, replacement: (name: string) => string): string => {
    let [result, done] = ["", 0];
    for (const { start, end } of runsIn(line, matchOf).filter((run) => isName(run, line))) {
      result += line.slice(done, start) + replacement(line.slice(start, end));
      done = end;
    }
    return result + line.slice(done);
  };
  return (text, replacement) => {
    // Names are searched for only between the ids, so that no replacement is searched again.
    const found = text.match(idPattern) ?? [];
    const pieces = text.split(idPattern).map((piece) => piece.replace(/.+/g, (line) => inLine(line, replacement)));
    return pieces.map((piece, i) => piece + (found[i] ? replacement(found[i]) : "")).join("");
  };
}

function matchIn(name: readonly string[], word: string): NameMatch | undefined {
  const joined = name.join("");
  // Either name may come first.
  if (word.length > 3 && word.length === joined.length && joined.repeat(2).includes(word))
    return { weight: 1, isPiece: false };
  const withInitial = (own: string): boolean => name.some(([initial]) => [initial + own, own + initial].includes(word));
  if (name.some((own) => own === word || withInitial(own))) return { weight: 0.5, isPiece: false };
  const isPiece = (own: string): boolean =>
    word.length > 2 ? own.includes(word) : word.length === 2 && (own.startsWith(word) || own.endsWith(word));
  if (name.some(isPiece)) return { weight: word.length / (MOST_OF_A_NAME * joined.length), isPiece: true };
  return name.some((own) => own.length >= LEAST_INSIDE_WORDS && word.includes(own))
    ? { weight: 0, isPiece: true }
    : undefined;
}

/** Adjacent words of a name are merged into one run. */
function runsIn(line: string, matchOf: (word: string) => NameMatch | undefined): Run[] {
  const runs: Run[] = [];
  for (const { 0: word, index: start } of line.matchAll(WORD)) {
    const [match, last] = [matchOf(word), runs.at(-1)];
    if (!match) continue;
    const end = start + word.length;
    if (last && start - last.end < 8 && BETWEEN_NAMES.test(line.slice(last.end, start))) {
      Object.assign(last, { end, weight: last.weight + match.weight, isPiece: last.isPiece && match.isPiece });
    } else runs.push({ ...match, start, end });
  }
  return runs;
}

function isName({ start, end, weight, isPiece }: Run, line: string): boolean {
  if (weight >= 1) return true;
  const [before, after] = [line.slice(Math.max(0, start - LONGEST_PATH), start), line.slice(start, end + LONGEST_PATH)];
  return PATH.test(isPiece ? `${before.split(/\s/).at(-1)}${after.split(/\s/)[0]}` : before + after);
}
