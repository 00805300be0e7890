/** Finds students' names in their code, their documents and the names of their files. */
import { deburr, escapeRegExp, uniq } from "es-toolkit";
import type { SubmissionReport } from "../../grading/report.ts";

type Author = Pick<SubmissionReport, "id" | "student">;

type Replace = (text: string, replacement: (name: string) => string) => string;

const PATH = /[\p{L}\d][/\\](?![/*])|\.(zip|jar|tar|t?gz|7z|rar|java|[cm]?[jt]sx?|txt|md|pdf|docx?|odt|rtf)\b/iu;
/** A shorter name is a part of many ordinary words. */
const LEAST_INSIDE_WORDS = 5;

/**
 * One word of a name, such as Max or Long, may be code. So it is replaced only on a line that names a file or a
 * folder. Two words side by side, an address and an id are replaced everywhere.
 */
export function nameReplacer(authors: readonly Author[]): Replace {
  const full = authors.flatMap(fullNamesOf);
  const words = authors.flatMap(singleWordsOf).sort((a, b) => b.length - a.length);
  const patternOf = (forms: readonly string[]): RegExp => new RegExp([...forms, "(?!)"].join("|"), "giu");
  const [inText, inPath] = [patternOf(full), patternOf([...full, ...words])];
  return (text, replacement) =>
    text.replace(/.+/g, (line) => {
      const isPath = PATH.test(line);
      return line.replace(isPath ? inPath : inText, (name: string, at: number) => {
        const isName = standsApart(line, at, at + name.length) || (isPath && name.length >= LEAST_INSIDE_WORDS);
        return isName ? replacement(name) : name;
      });
    });
}

/** A capital begins a new word too, as in JaneDoeProj4. */
function standsApart(line: string, start: number, end: number): boolean {
  const joinsAt = (at: number): boolean =>
    /^(\p{L}\p{Ll}|\p{Lu}\p{Lu}(?!\p{Ll})|\d\d)/u.test(line.slice(at - 1, at + 2));
  return (start === 0 || !joinsAt(start)) && !joinsAt(end);
}

const wordsOf = ({ id, student: { name = id } }: Author): string[] =>
  name.match(/(?:\p{L}['’])?[\p{L}\p{M}]{2,}/gu) ?? [];

const spellingsOf = (words: readonly string[]): string[] =>
  uniq(words.flatMap((word) => [word, deburr(word)])).map((word) => word.replace(/['’]/, "['’]?"));

/** Canvas runs the names together, so each way to split such a word is tried. */
function halvesOf(words: readonly string[]): [string, string][] {
  const [joined = ""] = words.length === 1 ? words : [];
  const splits = Math.max(0, Math.min(joined.length, 40) - 3);
  return Array.from({ length: splits }, (_, i) => [joined.slice(0, i + 2), joined.slice(i + 2)]);
}

function fullNamesOf(author: Author): string[] {
  const words = wordsOf(author);
  const { email, login, lmsId } = author.student;
  const ids = [email, login, lmsId].filter(
    (text): text is string => text !== undefined && /^(?!\d{4}$).{4}/.test(text),
  );
  const either = `(?:${spellingsOf(words).join("|")})`;
  return [
    ...ids.map(escapeRegExp),
    ...(words.length > 1 ? [`${either}(?:[ ,._-]*(?:\\p{L}\\.? )?${either})+`] : []),
    ...halvesOf(words).map(([last, first]) => `${first}[ ._-]*${last}|${last}[ ,._-]*${first}`),
  ];
}

/** Each word of the name, perhaps with another's initial beside it, as in jdoe. */
function singleWordsOf(author: Author): string[] {
  const words = wordsOf(author);
  const initial = `[${words.map((word) => word.charAt(0)).join("")}]`;
  const halves = halvesOf(words).flatMap((both) => both.filter((half) => half.length > 2));
  return spellingsOf([...words, ...halves]).map((word) => `${initial}?${word}(?:${initial}(?!\\p{L}))?`);
}
