/** Finds a unit test in its source, to be quoted with its set-up. */
import type { SourceFile } from "../assignment/assignment.ts";
import type { FailedTest, Place, Quotation } from "../assignment/plugin/types.ts";
import { cut } from "../text/cut.ts";
import { groupBy } from "../text/group-by.ts";

/** A statement or a member, or the opening of what holds some. */
export interface Piece {
  file: SourceFile;
  start: number;
  end: number;
  /** The names that it uses. */
  mentions: readonly string[];
  /** A piece that has these is shown only if one is mentioned. */
  declares?: readonly string[];
}

/** A test in the source that may be the one that ran. */
export interface Candidate {
  test: Piece;
  /** All that is around it, other than tests. */
  setUp: readonly Piece[];
  /** Its name is wholly computed, so it fits any. */
  isGuess?: boolean;
}

/** `files` are those that the test can use. */
export type TestFinder = (test: FailedTest, file: SourceFile, files: readonly SourceFile[]) => Candidate[];

const MOST_LINES = { test: 300, setUp: 60 };
const LONGEST_LINE = 2000;

export type TestQuoter = (test: FailedTest, files: readonly SourceFile[]) => Quotation[];

/** Where the test cannot be told from another, only the line that failed is quoted. */
export function testQuoter(findTest: TestFinder): TestQuoter {
  return (test, files) => {
    const file = files.find(({ path }) => path === test.path);
    if (!file) return [];
    const known = quotationsFrom(file);
    const key = JSON.stringify([test.id, test.failedAt]);
    const quotations = known.get(key) ?? quote(test, file, files, findTest);
    known.set(key, quotations);
    return quotations;
  };
}

const quotationsFrom = oncePerFile(() => new Map<string, Quotation[]>());

function quote(test: FailedTest, file: SourceFile, files: readonly SourceFile[], findTest: TestFinder): Quotation[] {
  const failed = test.failedAt && lineAt(test.failedAt, file, files);
  const found = certainAmong(findTest(test, file, files), failed);
  const setUp = found ? usedBy(found, failed) : [];
  const stretches = [
    ...setUp.map((piece) => stretchOf(piece, true)),
    ...(found ? [stretchOf(found.test, false)] : []),
    ...(failed ? [{ ...failed, lastLine: failed.line, isSetUp: false }] : []),
  ];
  const byFile = [...groupBy(stretches, (stretch) => stretch.file)];
  return byFile
    .sort(([a], [b]) => Number(b === file) - Number(a === file))
    .map(([one, own]) => ({
      file: one.path,
      passages: passagesOf(one, own),
      failedAt: one === failed?.file ? failed.line : undefined,
    }));
}

interface Line {
  file: SourceFile;
  line: number;
}

interface Stretch extends Line {
  lastLine: number;
  isSetUp: boolean;
}

/** A stack trace may name a file without its folder. */
function lineAt({ file: name, line }: Place, own: SourceFile, files: readonly SourceFile[]): Line | undefined {
  const named = files.filter(({ path }) => `/${path}`.endsWith(`/${name}`));
  const [file, other] = named.includes(own) ? [own] : named;
  return file && !other && line >= 1 && line <= linesOf(file).texts.length ? { file, line } : undefined;
}

function certainAmong(candidates: readonly Candidate[], failed: Line | undefined): Candidate | undefined {
  const failing = candidates.filter(({ test }) => holds(test, failed));
  const [found, other] = failing.length > 0 ? failing : candidates;
  if (!found || other) return undefined;
  const isProved = !found.isGuess || [found.test, ...usedBy(found)].some((piece) => holds(piece, failed));
  return isProved ? found : undefined;
}

/** What always runs, and what that or the test names, however indirectly. */
function usedBy({ test, setUp }: Candidate, failed?: Line): Piece[] {
  const used = new Set(setUp.filter((piece) => !piece.declares || holds(piece, failed)).concat(test));
  for (const { mentions } of used) {
    for (const piece of setUp) if (piece.declares?.some((name) => mentions.includes(name))) used.add(piece);
  }
  return setUp.filter((piece) => used.has(piece));
}

function holds(piece: Piece, failed: Line | undefined): boolean {
  if (piece.file !== failed?.file) return false;
  return lineOf(piece.file, piece.start) <= failed.line && failed.line <= lineOf(piece.file, piece.end - 1);
}

function stretchOf({ file, start, end }: Piece, isSetUp: boolean): Stretch {
  const line = lineOf(file, start);
  const most = isSetUp ? MOST_LINES.setUp : MOST_LINES.test;
  return { file, line, lastLine: Math.min(lineOf(file, end - 1), line + most - 1), isSetUp };
}

/** Each line once, and the blank ones between two that are shown. */
function passagesOf(file: SourceFile, stretches: readonly Stretch[]): Quotation["passages"] {
  const { texts } = linesOf(file);
  const roles = new Map<number, boolean>();
  for (const { line, lastLine, isSetUp } of stretches) for (let at = line; at <= lastLine; at++) roles.set(at, isSetUp);
  const passages: Quotation["passages"] = [];
  let previous = 0;
  for (const [line, isSetUp] of [...roles].sort(([a], [b]) => a - b)) {
    const text = cut(texts[line - 1]?.trimEnd() ?? "", LONGEST_LINE);
    const last = passages.at(-1);
    const adjoins = last && texts.slice(previous, line - 1).every((between) => !between.trim());
    if (adjoins) last.text += "\n".repeat(line - 1 - previous);
    if (adjoins && Boolean(last.isSetUp) === isSetUp) last.text += `\n${text}`;
    else passages.push({ line, text, isSetUp: isSetUp || undefined });
    previous = line;
  }
  return passages;
}

const linesOf = oncePerFile(({ text }) => ({
  texts: text.split("\n"),
  ends: [...text.matchAll(/\n|$/g)].map(({ index }) => index),
}));

const lineOf = (file: SourceFile, offset: number): number => linesOf(file).ends.findIndex((end) => end >= offset) + 1;

/** An assignment's files last as long as the class is graded, so each is read once for all the students. */
export function oncePerFile<T extends object>(read: (file: SourceFile) => T): (file: SourceFile) => T {
  const known = new WeakMap<SourceFile, T>();
  return (file) => {
    const value = known.get(file) ?? read(file);
    known.set(file, value);
    return value;
  };
}
