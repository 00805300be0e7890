/** Tests are known to compile, so indentation alone shows where each definition begins and ends. */
import type { SourceFile } from "../../assignment/assignment.ts";
import { oncePer } from "../../text/once-per.ts";
import type { Piece, TestFinder } from "../test-source.ts";
import { replaceCommentsAndLiterals } from "../text-syntax.ts";
import { PYTHON_TEXT } from "./text-syntax.ts";

const TEST_FUNCTION = /^[ \t]*(async )?def test\w*\(/m;
const FRAMEWORK = /^[ \t]*(import|from) (unittest|pytest|doctest)\b/m;

export const looksLikeTest = (text: string): boolean =>
  (TEST_FUNCTION.test(text) && /\bassert|\braises\b|\bfail\(/.test(text)) ||
  (FRAMEWORK.test(text) && /^def load_tests\(|^class (\w*Test\w*\(|.*\bTestCase\))/m.test(text));

export const startsPrograms = ({ text }: SourceFile): boolean => /\b(subprocess|os\.(system|popen))\b/.test(text);

/** As in `open("lab.py")` and `glob("*.py")`, and not in a docstring. */
export const namesSourceFile = ({ text }: SourceFile): boolean => /\.py["'](?!["'])/.test(text);

/** With no `__main__` guard, such a line suits `python3 test_lab.py`, and ends a framework that imports the file. */
const RUNS_ITSELF = /^(\w+\.exit\()?(unittest|pytest)\.main\(.*\)[ \t]*(#.*)?$/gm;

export const withoutOwnRun = (text: string): string => text.replace(RUNS_ITSELF, "");

export const hasDoctests = ({ text }: SourceFile): boolean => text.includes(">>> ");

interface Definition {
  piece: Piece;
  name: string;
  members: Definition[];
}

/** The statements that start at the first one's indentation, each with its decorators. */
function definitionsIn(file: SourceFile, code: string, from: number, to: number): Definition[] {
  const lines = [...code.slice(from, to).matchAll(/^([ \t]*)([^\s)\]}])/gm)];
  const own = lines.filter(([, indent]) => indent === lines[0]?.[1]);
  const starts = own
    .filter((_, i) => own[i - 1]?.[2] !== "@")
    .map(({ index, 1: indent = "" }) => from + index + indent.length);
  return starts.map((start, i) => {
    const text = code.slice(start, starts[i + 1] ?? to).trimEnd();
    const [head = "", keyword, defined] = /^[\s\S]*?^[ \t]*(?:async )?(def|class) (\w+).*/m.exec(text) ?? [];
    const name = (/^(@|async |def |class )/.test(text) ? defined : /^\w+(?= *[:=])/.exec(text)?.[0]) ?? "";
    const isClass = keyword === "class" && name === defined;
    const end = start + (isClass ? head.length : text.length);
    const isAlwaysRun = isClass || /^set_?up/i.test(name) || /autouse/.test(text);
    const mentions = file.text.slice(start, end).match(/\w+/g) ?? [];
    const piece = { file, start, end, mentions, declares: isAlwaysRun ? undefined : [name] };
    return { piece, name, members: isClass ? definitionsIn(file, code, end, start + text.length) : [] };
  });
}

const definitionsOf = oncePer((file: SourceFile) => {
  const code = replaceCommentsAndLiterals(file.text, PYTHON_TEXT, (piece, isComment) =>
    (isComment ? " " : "_").repeat(piece.length),
  );
  return definitionsIn(file, code, 0, code.length);
});

export function replacedTestsIn(file: SourceFile): string[] {
  const among = (siblings: readonly Definition[]): string[] =>
    siblings.flatMap(({ name, members }, i) =>
      /^test/i.test(name) && siblings.findLastIndex((one) => one.name === name) > i ? name : among(members),
    );
  return among(definitionsOf(file));
}

export const findTest: TestFinder = ({ labels }, file) => {
  const [, owner, name] = labels.map((label) => /^[^#]*?(?:\.(\w+))?#(\w+)$/.exec(label)).find(Boolean) ?? [];
  const top = definitionsOf(file);
  const around = top.filter((one) => one.name === owner);
  const siblings = around[0]?.members ?? top;
  const helpers = [...top.filter(({ members }) => members.length === 0), ...around, ...(around[0]?.members ?? [])];
  const setUp = helpers
    .filter((one) => !one.name.startsWith("test") || /fixture/.test(one.piece.mentions.join()))
    .map(({ piece }) => piece);
  return siblings
    .filter((one) => one.name === name)
    .slice(-1)
    .map(({ piece }) => ({ test: piece, setUp }));
};
