/** Finds the unit tests that check nothing. A test counts as checking unless its source shows that it cannot. */
import type { SourceFile } from "../assignment/assignment.ts";
import type { FailedTest } from "../assignment/plugin/types.ts";
import { type Candidate, type Piece, type TestFinder, usedBy } from "./test-source.ts";
import { replaceCommentsAndLiterals, type Span, type TextSyntax } from "./text-syntax.ts";

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** The words with which a test can fail itself, under any of the frameworks or under none. */
const CHECKS =
  /assert|should|fail|raises|verif|^(check|expect(?!ed)|must|chai|hamcrest|(raise|throw|throws|reject|warns|exit|then|Error|eq_|ok_)$)/i;
/** Such code has one of those words, and yet holds whatever the solution does. */
const NO_CHECKS = [
  /\bthrows(?=\s+[\w.,\s]+\{)/g,
  /\b(\w+\.)?assert((True|\.ok)?[ (]+true|False\(false)(?=\s*([),;]|$))/gim,
  /\b(?:\w+\.)?assert[\w.]*(?<!not\w*)equals?\((true|\d+), *\1\)/gi,
  /\bassert (\d+) == \1(?=\s*([,;]|$))/gm,
  /\bexpect\((true|\d+)\)\.to(Be|Equal)\(\1\)/g,
  // With no matcher, or one that is not called.
  // The word comes first, since looking back from every space of a long comment would take seconds.
  /expect(?<=(^|[;{)])[ \t]*expect)(?=\(([^()]|\(([^()]|\([^()]*\))*\))*\)((\.not)?\.to[A-Z]\w*)?[ \t]*([;}]|$)(?!\s*\.))/gm,
];
const EXPECTED_EXCEPTION = /\bexpected(?=\s*=\s*[\w.]+\.class\b)/g;
/** Clean-up runs with each test, though none names it. */
const CLEAN_UP = /@[\w.]*After|^after(Each|All)?\b|tear_?down/i;
const LAST_CLEAN_UP = /@[\w.]*After(All|Class)\b|^after(All)?\s*\(|tear_?down_?(class|module)/i;
/** These come from the same imports as assertions do. */
const NOT_ALIASES = /^(import|from|as|static|const|let|var|require|node|test|it|describe|suite|(before|after)\w*)$/;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

const holds = ({ start, end }: Span, at: number): boolean => start <= at && at < end;

/** The offsets of the words that may check something. An import does not, but the names that it brings may. */
function checksIn(text: string, syntax: TextSyntax): { at: number; word: string }[] {
  const anImport = new RegExp(String.raw`(?<=^|;)[ \t]*(?=\w)(?:${syntax.preamble.source})`, "gm");
  const code = replaceCommentsAndLiterals(text, syntax, blank);
  const imports = Array.from(code.matchAll(anImport), ({ index, 0: { length } }) => text.slice(index, index + length));
  const aliases = imports
    .map(wordsIn)
    .flatMap((words) => (words.some((word) => CHECKS.test(word)) ? words : []))
    .filter((word) => !NOT_ALIASES.test(word));
  const rest = [anImport, ...NO_CHECKS, ...(syntax.alwaysHolds ? [syntax.alwaysHolds] : [])]
    .reduce((left, one) => left.replace(one, blank), code)
    .replace(EXPECTED_EXCEPTION, "assert  ");
  return Array.from(rest.matchAll(WORD), ({ index: at, 0: word }) => ({ at, word })).filter(
    ({ word }) => CHECKS.test(word) || aliases.includes(word),
  );
}

export const hasChecks = (text: string, syntax: TextSyntax): boolean => checksIn(text, syntax).length > 0;

/** A statement that starts with `expect`, and waits for a promise before any other does. */
const UNAWAITED = /expect(?<=(^|[;{])[ \t]*expect)\((?:(?!expect\b)[^;]){0,300}?\)\s*\.(resolves|rejects)\b/m;

export const hasUnawaited = (text: string, syntax: TextSyntax): boolean =>
  UNAWAITED.test(replaceCommentsAndLiterals(text, syntax, blank));

/** `tests` are all of one file's, and `helpers` are the other files that it may use. */
export function uncheckingAmong<T extends FailedTest>(
  tests: readonly T[],
  file: SourceFile,
  helpers: readonly SourceFile[],
  findTest: TestFinder,
  syntax: TextSyntax,
): T[] {
  if (helpers.some((helper) => hasChecks(helper.text, syntax))) return [];
  const found = new Map(tests.map((test) => [test, findTest(test, file, [file])]));
  const all = [...found.values()].flat().map(({ test }): Piece => ({ ...test, declares: test.declares ?? [] }));
  const names = new Set(all.flatMap(({ declares = [] }) => declares));
  const checksOf = (text: string): ReturnType<typeof checksIn> =>
    checksIn(text, syntax).filter(({ word }) => !names.has(word));
  const checks = checksOf(file.text);

  function mayCheck({ test, setUp }: Candidate): boolean {
    // It is read by itself too, since a quote in a regular expression above it could hide it.
    if (checksOf(file.text.slice(test.start, test.end)).length > 0) return true;
    const withCleanUp = setUp.map((piece) =>
      CLEAN_UP.test(file.text.slice(piece.start, piece.end)) ? { ...piece, declares: undefined } : piece,
    );
    // One test may call another. Code that is in no piece may be run in a way that is not understood.
    const pieces = [...withCleanUp, ...all];
    const used = usedBy({ test, setUp: pieces });
    return checks.some(
      ({ at }) => [test, ...used].some((one) => holds(one, at)) || !pieces.some((one) => holds(one, at)),
    );
  }
  return [...found].flatMap(([test, candidates]) =>
    candidates.length === 0 || candidates.some(mayCheck) ? [] : [test],
  );
}

/** Whether clean-up that follows all the tests has an assertion. Its failure fails no test. */
export const checksAfterAll = (
  tests: readonly FailedTest[],
  file: SourceFile,
  findTest: TestFinder,
  syntax: TextSyntax,
): boolean =>
  tests
    .flatMap((test) => findTest(test, file, [file]).flatMap(({ setUp }) => setUp))
    .map(({ start, end }) => file.text.slice(start, end))
    .some((text) => LAST_CLEAN_UP.test(text) && hasChecks(text, syntax));
