import { basename } from "node:path/posix";
import type { Passage, SimilarPair } from "../../grading/report/report.ts";
import { groupBy } from "../../text/group-by.ts";
import { type CodeHashes, passageAt } from "./hashes.ts";

const MOST_PASSAGES = 40;
/** A table of similar rows repeats one hash many times, and trying every occurrence would take quadratic time. */
const MOST_PLACES = 16;
/** Passages with at most this many lines between them are merged. */
const MOST_LINES_BETWEEN = 1;
/** A passage is worth showing if it has this many lines in partner files, or else this many hashes. */
const LEAST_LINES = 3;
const LEAST_WEIGHT = 12;

/** A stretch of equal hashes, as their positions on each side. Ignored hashes are left out. */
type Run = [left: number, right: number][];

/** The first few positions of a hash in the right-hand submission. */
type PlacesOf = (hash: number) => number[];

/** A file of each side, by its index, and how many hashes they share. */
interface FilePair {
  own: number;
  other: number;
  shared: number;
}

type Match = SimilarPair["matches"][number] & { weight: number };

/** The shared passages, in the left submission's order. `counts` is false for starter and common hashes. */
export function matchingPassages(
  left: CodeHashes,
  right: CodeHashes,
  counts: (hash: number) => boolean,
): SimilarPair["matches"] {
  const places = groupBy([...right.hashes.keys()], (r) => right.hashes[r]);
  const placesOf: PlacesOf = (hash) => places.get(hash)?.slice(0, MOST_PLACES) ?? [];
  const partners = partnerFiles(left, right, placesOf);
  // A student's own files often resemble each other, so matches between partner files are preferred.
  const strengthOf = (run: Run): number => {
    const [l = 0, r = 0] = run[0] ?? [];
    return run.length * (partners.get(left.fileIndexes[l] ?? 0) === right.fileIndexes[r] ? 4 : 1);
  };
  const runs = withoutOverlaps(sharedRuns(left, right, placesOf, counts).sort((a, b) => strengthOf(b) - strengthOf(a)));
  const matches = joined(
    runs
      .sort((a, b) => (a[0]?.[0] ?? 0) - (b[0]?.[0] ?? 0))
      .map((run) => ({ left: span(left, run, 0), right: span(right, run, 1), weight: run.length })),
  );
  const arePartners = (match: Match): boolean =>
    partners.get(left.files.indexOf(match.left.file)) === right.files.indexOf(match.right.file);
  const isLong = ({ line, lastLine }: Passage): boolean => lastLine - line + 1 >= LEAST_LINES;
  const weighty = matches.filter((match) => match.weight >= LEAST_WEIGHT || (isLong(match.left) && arePartners(match)));
  const shown = new Set(
    (weighty.length > 0 ? weighty : [...matches]).sort((a, b) => b.weight - a.weight).slice(0, MOST_PASSAGES),
  );
  return matches.filter((match) => shown.has(match)).map(({ weight, ...match }) => match);
}

/** Maps each left file's index to its partner's on the right. The most similar pair off first, each only once. */
function partnerFiles(left: CodeHashes, right: CodeHashes, placesOf: PlacesOf): Map<number, number> {
  const pairs = new Map<string, FilePair>();
  for (const [l, hash] of left.hashes.entries()) {
    const own = left.fileIndexes[l] ?? 0;
    for (const other of new Set(placesOf(hash).map((r) => right.fileIndexes[r] ?? 0))) {
      const key = `${own} ${other}`;
      pairs.set(key, { own, other, shared: (pairs.get(key)?.shared ?? 0) + 1 });
    }
  }
  // A small edit can make a class look more like a sibling class than like its original, so equal names count double.
  const likeness = ({ own, other, shared }: FilePair): number =>
    shared * (basename(left.files[own] ?? "") === basename(right.files[other] ?? "") ? 2 : 1);
  const partners = new Map<number, number>();
  for (const { own, other } of [...pairs.values()].sort((a, b) => likeness(b) - likeness(a))) {
    if (!partners.has(own) && ![...partners.values()].includes(other)) partners.set(own, other);
  }
  return partners;
}

function sharedRuns(left: CodeHashes, right: CodeHashes, placesOf: PlacesOf, counts: (hash: number) => boolean): Run[] {
  const reached = new Map<number, number>();
  const runs: Run[] = [];
  for (const [start, first] of left.hashes.entries()) {
    for (const place of counts(first) ? placesOf(first) : []) {
      const shift = place - start;
      if (start < (reached.get(shift) ?? 0)) continue;
      const goesOn = (l: number): boolean =>
        left.fileIndexes[l] === left.fileIndexes[start] &&
        right.fileIndexes[l + shift] === right.fileIndexes[place] &&
        left.hashes[l] === right.hashes[l + shift];
      const run: Run = [];
      let l = start;
      for (; goesOn(l); l++) if (counts(left.hashes[l] ?? 0)) run.push([l, l + shift]);
      reached.set(shift, l);
      runs.push(run);
    }
  }
  return runs;
}

/** Removes from each run the positions that an earlier run uses, on either side. */
function withoutOverlaps(runs: readonly Run[]): Run[] {
  const [takenLeft, takenRight] = [new Set<number>(), new Set<number>()];
  return runs.flatMap((run) => {
    const pieces: Run[] = [[]];
    for (const [l, r] of run) {
      if (takenLeft.has(l) || takenRight.has(r)) {
        if (pieces.at(-1)?.length) pieces.push([]);
        continue;
      }
      pieces.at(-1)?.push([l, r]);
      takenLeft.add(l);
      takenRight.add(r);
    }
    return pieces.filter((piece) => piece.length > 0);
  });
}

function joined(matches: readonly Match[]): Match[] {
  const follows = (before: Passage, next: Passage): boolean =>
    before.file === next.file && next.line >= before.line && next.line - before.lastLine - 1 <= MOST_LINES_BETWEEN;
  const all: Match[] = [];
  for (const match of matches) {
    const before = all.findLast(({ left, right }) => follows(left, match.left) && follows(right, match.right));
    if (!before) {
      all.push(match);
      continue;
    }
    before.weight += match.weight;
    for (const side of ["left", "right"] as const) {
      before[side].lastLine = Math.max(before[side].lastLine, match[side].lastLine);
    }
  }
  return all;
}

function span(code: CodeHashes, run: Run, side: 0 | 1): Passage {
  const [start, end] = [passageAt(code, run[0]?.[side] ?? 0), passageAt(code, run.at(-1)?.[side] ?? 0)];
  return { ...start, lastLine: Math.max(start.lastLine, end.lastLine) };
}
