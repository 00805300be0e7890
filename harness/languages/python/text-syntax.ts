import { type Replacement, replaceCommentsAndLiterals, type TextSyntax } from "../text-syntax.ts";

const TRIPLE = String.raw`"{3}[\s\S]*?(?:"{3}|$)|'{3}[\s\S]*?(?:'{3}|$)`;
const OPENS_A_BLOCK = /^\s*(def|class|if|elif|else|for|while|try|except|finally|with)\b/;

/** A string in triple quotes that starts a line is a docstring, and counts as a comment. */
export const PYTHON_TEXT: TextSyntax = {
  comment: new RegExp(String.raw`#.*|(?=["'])(?<=(?:^|\n)[ \t]{0,80})(?:${TRIPLE})`),
  literal: new RegExp(String.raw`${TRIPLE}|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`),
  commentMark: /#|"{3}|'{3}/,
  preamble: /(?:import|from)\b[^\n(#]*(?:\([^)]*\)?)?/,
  branch: /\b(?:if|for|while|match)\b/,
  lineOfCode: /^[ \t]*def \w+\(.*\):|^print\(.*\)\r?$/m,
  // It asserts a tuple.
  alwaysHolds: /\bassert(?= *\(([^(),[\]{}]|[([{][^()[\]{}]*[)\]}])+,[^()]*\)[ \t]*$)/gm,
  missingFile: /FileNotFoundError: .*: '([^']+)'/,
  punctuationFixes(text, line): Replacement[] {
    const bare = replaceCommentsAndLiterals(text, PYTHON_TEXT, (piece, isComment) =>
      piece.replace(/[^\n]/g, isComment ? " " : "_"),
    );
    const lines = bare.split("\n", line);
    const code = lines.at(-1)?.trimEnd() ?? "";
    const end = lines.join("\n").trimEnd().length;
    const at = (start: number, to: string): Replacement => ({ start, end: start, to });
    return [
      ...(OPENS_A_BLOCK.test(code) && !code.endsWith(":") ? [at(end, ":")] : []),
      ...(code.split("(").length > code.split(")").length ? [at(code.endsWith(":") ? end - 1 : end, ")")] : []),
    ];
  },
};

/** Without the marks that open and close them. */
export function commentsIn(text: string): string[] {
  const comments: string[] = [];
  replaceCommentsAndLiterals(text, PYTHON_TEXT, (piece, isComment) => {
    if (isComment && !/^#!|^#.*coding[:=]/.test(piece)) comments.push(piece.replace(/^#+|^["']{3}|["']{3}$/g, ""));
    return "";
  });
  return comments;
}
