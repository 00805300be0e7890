/** Finds a unit test in its source, to be quoted with its set-up. */

import type { SourceFile } from "../assignment/assignment.ts";
import type { FailedTest, Place, Quotation } from "../assignment/plugin/types.ts";
import { cut } from "../text/cut.ts";
import { groupBy } from "../text/group-by.ts";
import { oncePer } from "../text/once-per.ts";

/** A statement or a class member, or the opening line of a block that contains some. */
export interface Piece {
  file: SourceFile;
  start: number;
  end: number;
  /** The names that it uses. */
  mentions: readonly string[];
  /** The names that it declares. If set, the piece is quoted only when one of them is used. */
  declares?: readonly string[];
}

/** A test in the source that may be the one that ran. */
export interface Candidate {
  test: Piece;
  /** The surrounding code, apart from other tests. */
  setUp: readonly Piece[];
  /** The test's name is computed at run time, so it matches any title. */
  isGuess?: boolean;
}

/** `files` are those that the test can use. */
export type TestFinder = (test: FailedTest, file: SourceFile, files: readonly SourceFile[]) => Candidate[];

const MOST_LINES = { test: 300, setUp: 60 };
const LONGEST_LINE = 2000;

export type TestQuoter = (test: FailedTest, files: readonly SourceFile[]) => Quotation[];

/** If the test cannot be identified for certain, only the line that failed is quoted. */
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

const quotationsFrom = oncePer((_file: SourceFile) => new Map<string, Quotation[]>());

function quote(test: FailedTest, file: SourceFile, files: readonly SourceFile[], findTest: TestFinder): Quotation[] {
  const failed = test.failedAt && lineAt(test.failedAt, file, files);
  const found = certainAmong(findTest(test, file, files), failed);
  const setUp = found ? usedBy(found, failed) : [];
  const ranges = [
    ...setUp.map((piece) => rangeOf(piece, true)),
    ...(found ? [rangeOf(found.test, false)] : []),
    ...(failed ? [{ ...failed, lastLine: failed.line, isSetUp: false }] : []),
  ];
  const byFile = [...groupBy(ranges, (range) => range.file)];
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

interface Range extends Line {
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
  const failing = candidates.filter(({ test }) => contains(test, failed));
  const [found, other] = failing.length > 0 ? failing : candidates;
  if (!found || other) return undefined;
  const isProved = !found.isGuess || [found.test, ...usedBy(found)].some((piece) => contains(piece, failed));
  return isProved ? found : undefined;
}

/** The set-up that always runs, and the declarations that it or the test uses, directly or indirectly. */
export function usedBy({ test, setUp }: Candidate, failed?: Line): Piece[] {
  const used = new Set(setUp.filter((piece) => !piece.declares || contains(piece, failed)).concat(test));
  for (const { mentions } of used) {
    for (const piece of setUp) if (piece.declares?.some((name) => mentions.includes(name))) used.add(piece);
  }
  return setUp.filter((piece) => used.has(piece));
}

function contains(piece: Piece, failed: Line | undefined): boolean {
  if (piece.file !== failed?.file) return false;
  return lineOf(piece.file, piece.start) <= failed.line && failed.line <= lineOf(piece.file, piece.end - 1);
}

function rangeOf({ file, start, end }: Piece, isSetUp: boolean): Range {
  const line = lineOf(file, start);
  const most = isSetUp ? MOST_LINES.setUp : MOST_LINES.test;
  return { file, line, lastLine: Math.min(lineOf(file, end - 1), line + most - 1), isSetUp };
}

/** Merges the ranges, including blank lines between two quoted lines. */
function passagesOf(file: SourceFile, ranges: readonly Range[]): Quotation["passages"] {
  const { texts } = linesOf(file);
  const roles = new Map<number, boolean>();
  for (const { line, lastLine, isSetUp } of ranges) for (let at = line; at <= lastLine; at++) roles.set(at, isSetUp);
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

const linesOf = oncePer(({ text }: SourceFile) => ({
  texts: text.split("\n"),
  ends: [...text.matchAll(/\n|$/g)].map(({ index }) => index),
}));

const lineOf = (file: SourceFile, offset: number): number => linesOf(file).ends.findIndex((end) => end >= offset) + 1;
