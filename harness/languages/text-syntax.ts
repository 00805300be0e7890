export interface Span {
  start: number;
  end: number;
}

/** New text for a span of a file. */
export interface Replacement extends Span {
  to: string;
}

/** What is known of a language without its parser, and so also of code that does not compile. */
export interface TextSyntax {
  /** Each of these two matches one that is never closed, too. */
  comment: RegExp;
  literal: RegExp;
  /** What opens or closes a comment. */
  commentMark: RegExp;
  /** What may stand above a file's header comment, such as an import. */
  preamble: RegExp;
  /** The declaration of a file's package, once white space is taken out. */
  packageLine?: RegExp;
  /** A line that branches or loops. */
  branch: RegExp;
  /** A line that is plainly code, and not prose. */
  lineOfCode: RegExp;
  /** An assertion that cannot fail in this language, though it could in another. */
  alwaysHolds?: RegExp;
  /** The error for a file that is not there. Its group is the file's path. */
  missingFile: RegExp;
  /** The missing or stray punctuation that may be behind a compile error at `line`, the likeliest first. */
  punctuationFixes?(text: string, line: number): Replacement[];
}

/** Each is found where the other is not: a comment's mark may stand in a string, and a quote in a comment. */
export const replaceCommentsAndLiterals = (
  text: string,
  { comment, literal }: Pick<TextSyntax, "comment" | "literal">,
  replace: (piece: string, isComment: boolean) => string,
): string =>
  text.replace(new RegExp(`(${comment.source})|${literal.source}`, "g"), (piece, asComment) =>
    replace(piece, asComment !== undefined),
  );

export const withoutComments = (text: string, syntax: TextSyntax): string =>
  replaceCommentsAndLiterals(text, syntax, (piece, isComment) => (isComment ? " " : piece));

/** The code of `span` with these edits made. None of them may overlap. */
export function spliced(text: string, span: Span, edits: readonly Replacement[]): string {
  let [result, done] = ["", span.start];
  for (const { start, end, to } of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + to;
    done = end;
  }
  return result + text.slice(done, span.end);
}
