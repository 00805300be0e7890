import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { Finding, Source } from "../assignment/plugin/types.ts";
import { languageOf } from "../languages/languages.ts";
import { SOURCE_EXTENSION } from "../languages/source-names.ts";
import type { TextSyntax } from "../languages/text-syntax.ts";

/** One line of a comment. */
interface CommentLine {
  text: string;
  /** Nothing but imports and other comments come before it in its file. */
  isAboveCode: boolean;
}

const LONGEST_LINE = 2000;
const WORDS = /[\p{L}\p{M}\d]+/gu;

const ENGLISH_MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)(?!\\p{L})";
const ANY_MONTH =
  "(?:jan|feb|fev|fév|mar|mär|a[pbv]r|ma[iy]|jun|jui|jul|aug|ago|aoû|se[pt]|o[ck]t|out|nov|d[eéi][cz]|ene|gen)\\p{L}{0,8}";
const ORDINAL = "(?:first|second|third|\\p{L}{3,12}th)";
const dayWith = (month: string): string =>
  `\\b${month}[ .,/'-]{0,3}(?:the )?(?:\\d{1,4}(?:st|nd|rd|th)?|${ORDINAL})|` +
  `(?:\\d{1,2}(?:st|nd|rd|th|er)?|${ORDINAL})[ .,/-]{0,3}(?:of |de )?${month}`;

const SURE_DATE = new RegExp(
  [
    "(?<![\\d.])(?:\\d{1,2}|\\d{4}) ?([/.-]) ?\\d{1,2} ?\\1 ?\\d{1,4}",
    "\\d{1,2} ?[月월] ?\\d{1,2}",
    dayWith(ENGLISH_MONTH),
    "\\bdate ?[:=] ?[\\p{L}\\d]",
  ].join("|"),
  "iu",
);
/** These are dates in a header, and mostly counts elsewhere. */
const POSSIBLE_DATE = new RegExp(
  [
    dayWith(ANY_MONTH),
    "(?<!\\d)(?:(?:19|20)\\d\\d(?:\\d{4})?|\\d{6})(?!\\d)",
    "(?<!\\d)\\d{1,2}[ _,\\\\|]{1,3}\\d{1,2}[ _,\\\\|]{1,3}\\d{2,4}",
    "(?<![\\d.])(?:0?[1-9]|[12]\\d|3[01]) ?[/.-] ?(?:0?[1-9]|[12]\\d|3[01])(?!\\d)",
  ].join("|"),
  "giu",
);
const COUNTED_THING = /^ (?:\p{Ll}+s|of)\b/u;
const WORD_BEFORE = /(?<!\p{L})(?!(?:on|due|date|in) $)\p{Ll}+ $/u;
const WORD_AFTER = /^ (?!by\b)\p{Ll}/u;

const NAME_LABEL =
  /@author\b|(?:^|[,;|] ?|\d |\b(?:my|student|full) )(?:name|(?:auth?or|student|programmer)s?|nombre|nom)(?:\(s\))? ?(?:[:=-]|is\b|$)|(?:^|\b(?:written|created|made|coded|submitted) )by\b|^author\b/iu;
const FILE_NAME = new RegExp(String.raw`(?<![\p{L}\d])[\p{L}\d]+${SOURCE_EXTENSION}\b`, "gu");
const COURSE = /(?<![\p{L}\d])(?:\p{Lu}{1,4}\d{1,4}|(?:\p{Lu}{2,4}[ -]|\p{L}{2,4})\d{3,4})(?!\d)/gu;
/** Words of a header that are nobody's name. */
const HEADER_WORDS = `name author date created written by on of your here todo class course section email file project
  assignment program programming lab homework due version spring summer fall autumn winter`.split(/\s+/);
const SMALL_WORDS = /(?:^| )(?:a|an|the|this|that|it|its|is|are|to|for|from|in|at|and|with|if)(?: |$)/;

const plain = (line: string): string =>
  line
    .slice(0, LONGEST_LINE)
    .replace(/[\s*]+/g, " ")
    .replace(/^[ /]+/, "")
    .trimEnd();

/** Cut at each comment's start and end too, so that they compare with the lines of comments. */
const linesIn = (code: string, { commentMark }: TextSyntax): string[] =>
  code.split(new RegExp(`[\r\n]|${commentMark.source}`)).map(plain);

const wordsIn = (text: string): string[] => text.toLowerCase().match(WORDS) ?? [];

/** The findings of the rubric's groups that have a `check`: header comments, and files beside the code. */
export function checkHeaders(assignment: Assignment, source: Source, files: readonly SourceFile[]): Finding[] {
  const { syntax } = languageOf(source.language);
  const starterLines = assignment.starter[source.language].flatMap(({ text }) => linesIn(text, syntax));
  const starter = new Set(starterLines.flatMap(wordsIn));
  const isOwn = ({ text }: CommentLine): boolean => wordsIn(text).some((word) => !starter.has(word));
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const byFile = source.outlines.map(({ file, comments }) => commentLinesIn(comments, texts.get(file) ?? "", syntax));
  const added = byFile.flat().filter(({ text }) => !starterLines.includes(text));
  const subjects = [assignment.title, ...assignment.parts.map(({ entry }) => entry)].flatMap(wordsIn);
  const notNames = new Set([...HEADER_WORDS, ...subjects, ...starter]);

  const complaintOf = (check: string): string | false => {
    if (check === "comment") return !added.some(isOwn) && "Your files have no comment of your own.";
    if (check === "date") return !added.some(givesDate) && "No comment in your files gives a date.";
    if (check === "name") {
      return (
        !byFile.some((comments) => givesName(comments, notNames)) &&
        'No comment in your files gives your name. Put it after "Name:", above your code.'
      );
    }
    const name = check.slice("document:".length);
    return !(name in source.documents) && `No file called ${name} was handed in.`;
  };

  return assignment.rubric
    .flatMap((item) => item.groups)
    .flatMap(({ id, check }): Finding[] => {
      if (!check) return [];
      const summary = complaintOf(check);
      if (!summary) return [{ kind: "right", groups: [id] }];
      return [{ kind: "wrong", answer: "", groups: [id], size: 0, explain: () => ({ where: "your files", summary }) }];
    });
}

function commentLinesIn(comments: readonly string[], fileText: string, syntax: TextSyntax): CommentLine[] {
  const pieces = fileText.match(new RegExp(`\\s+|${syntax.comment.source}|${syntax.preamble.source}`, "gy")) ?? [];
  const above = new Set(linesIn(pieces.join(""), syntax));
  return comments
    .flatMap((comment) => comment.split(/[\r\n]/).map(plain))
    .filter((text) => text !== "")
    .map((text) => ({ text, isAboveCode: above.has(linesIn(text, syntax)[0] ?? "") }));
}

function givesDate({ text, isAboveCode }: CommentLine): boolean {
  if (SURE_DATE.test(text)) return true;
  return [...text.matchAll(POSSIBLE_DATE)].some(({ 0: date, index }) => {
    const before = text.slice(Math.max(0, index - 30), index);
    const after = text.slice(index + date.length, index + date.length + 30);
    return isAboveCode ? !COUNTED_THING.test(after) : !WORD_BEFORE.test(before) && !WORD_AFTER.test(after);
  });
}

/**
 * A name follows a label, or stands above the code or beside a date. Any word above the code may be one, unless a
 * label was left blank: then the words have to look like a name.
 */
function givesName(comments: readonly CommentLine[], notNames: ReadonlySet<string>): boolean {
  const namesIn = (text: string): string[] =>
    (text.replace(FILE_NAME, " ").replace(POSSIBLE_DATE, " ").match(WORDS) ?? []).filter(
      (word) => /\p{L}/u.test(word) && !notNames.has(word.toLowerCase()),
    );
  const looksLikeName = (text: string): boolean =>
    text
      .split(/[,;:|()]| - | by /)
      .some((part) => !SMALL_WORDS.test(part) && [1, 2, 3, 4].includes(namesIn(part).length));

  const afterLabels = comments.flatMap(({ text }) => text.split(NAME_LABEL).slice(1));
  if (afterLabels.some((text) => namesIn(text).length > 0)) return true;
  const isDatedInCode = comments.map((comment) => !comment.isAboveCode && givesDate(comment));
  return comments.some(({ text: whole, isAboveCode }, index) => {
    const text = whole.replace(COURSE, " ");
    if (isAboveCode && afterLabels.length === 0) return namesIn(text).length > 0;
    const isBesideDate = isDatedInCode.slice(Math.max(0, index - 1), index + 2).includes(true);
    return (isAboveCode || isBesideDate) && looksLikeName(text);
  });
}
