/** The semicolon, bracket or brace that may be all that keeps a file from compiling. */

import { type Replacement, replaceCommentsAndLiterals, type TextSyntax } from "../text-syntax.ts";

const MOST_GAPS = 4;

interface Line {
  code: string;
  indent: number;
  /** Just after its last piece of code. */
  end: number;
}

export function punctuationFixes(this: TextSyntax, text: string, line: number): Replacement[] {
  const lines = linesOf(text, this);
  const insert = (at: number | undefined, to: string): Replacement[] => (at ? [{ start: at, end: at, to }] : []);
  const surplus = (opening: string, closing: string): number =>
    lines.reduce((sum, { code }) => sum + code.split(opening).length - code.split(closing).length, 0);
  const written = lines.filter(({ code }) => code);

  const end = written.at(-1)?.end ?? 0;
  const near = lines
    .slice(0, line)
    .filter(({ code }) => code)
    .reverse();
  const braces = surplus("{", "}");
  return [
    ...(braces === 1 ? [...insert(unclosed(written), " }"), ...insert(end, " }")] : []),
    ...(braces === -1 ? insert(unopened(written), " {") : []),
    ...(braces === -1 && text[end - 1] === "}" ? [{ start: end - 1, end, to: "" }] : []),
    ...(surplus("(", ")") === 1 ? unclosedBracket(near).flatMap((at) => insert(at, ")")) : []),
    ...near.slice(0, 2).flatMap(({ code, end }) => (/[;{,]$/.test(code) ? [] : insert(end, ";"))),
  ];
}

/** In the nearest line that leaves a bracket open for no reason: before what ends it, or before a statement within it. */
function unclosedBracket(nearestFirst: readonly Line[]): number[] {
  const isOpen = ({ code }: Line): boolean =>
    code.split("(").length > code.split(")").length && !/[(,&|+]$|[-=]> ?\{?$/.test(code);
  const { code = "", end = 0 } = nearestFirst.find(isOpen) ?? {};
  const gaps = [...code.matchAll(/\s*[;{]?$|(?<=[\w)\]]) (?=\w)/g)].map(({ index }) => end - code.length + index);
  return gaps.slice(0, MOST_GAPS);
}

function linesOf(text: string, syntax: TextSyntax): Line[] {
  const bare = replaceCommentsAndLiterals(text, syntax, (piece, isComment) =>
    piece.replace(/[^\n]/g, isComment ? " " : "_"),
  );
  return [...bare.matchAll(/^([ \t]*)(.*)/gm)].map(({ 1: space = "", 2: code = "", index }) => ({
    code: code.trimEnd(),
    indent: space.replaceAll("\t", "    ").length,
    end: index + space.length + code.trimEnd().length,
  }));
}

/** The end of the last line before the indentation leaves a block that is still open. */
function unclosed(lines: readonly Line[]): number | undefined {
  const open: number[] = [];
  for (const [i, { code, indent }] of lines.entries()) {
    const around = open.at(-1) ?? -1;
    const mayBeLevel = /^(\}|case\b|default\b)/.test(code);
    if (mayBeLevel ? indent < around : indent <= around) return lines[i - 1]?.end;
    for (const brace of code.match(/[{}]/g) ?? []) {
      if (brace === "{") open.push(indent);
      else open.pop();
    }
  }
  return undefined;
}

/** The end of a line that opens nothing, though a brace at its own indentation closes what follows it. */
function unopened(lines: readonly Line[]): number | undefined {
  return lines.find(({ code, indent }, i) => {
    const after = lines.findIndex((later, j) => j > i && later.indent <= indent);
    const closes = lines[after]?.indent === indent && lines[after]?.code.startsWith("}");
    return after > i + 1 && closes && /(\)|\belse)$/.test(code);
  })?.end;
}
