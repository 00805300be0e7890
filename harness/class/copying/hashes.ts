import { WinnowFilter } from "@dodona/dolos-core";
import type { LanguageName, Outline } from "../../assignment/plugin/types.ts";
import type { Passage } from "../../grading/report/report.ts";

/** A hash stands for this many nodes of the syntax tree in a row: about two lines of code. */
const RUN = 14;
/** Winnowing keeps one hash from each window of this many. */
const WINDOW = 4;
/** Ten times a long solution. The rest of a huge file is not compared. */
const MOST_TOKENS = 50_000;

/** A submission's fingerprints. The typed arrays are parallel: entry i of each describes the same hash. */
export interface CodeHashes {
  files: string[];
  hashes: Int32Array;
  fileIndexes: Int32Array;
  firstLines: Int32Array;
  lastLines: Int32Array;
}

export interface Compared {
  /** A submission's id, or the report's name for work from outside the class. */
  name: string;
  language: LanguageName;
  code: CodeHashes;
  /** Members of one team are never reported as similar. */
  team?: string;
  /** The ids of students with identical files, whom this entry represents. */
  copies?: readonly string[];
}

export function hashCode(outlines: readonly Outline[]): CodeHashes {
  const filter = new WinnowFilter(RUN, WINDOW);
  let room = MOST_TOKENS;
  const found = outlines.flatMap(({ tokens }, fileIndex) => {
    const kinds = tokens.kinds.slice(0, room);
    room -= kinds.length;
    return filter.fingerprints(kinds).map(({ hash, start, stop }) => {
      const lines = tokens.lines.slice(start, stop + 1);
      return { hash, fileIndex, firstLine: Math.min(...lines), lastLine: Math.max(...lines) };
    });
  });
  return {
    files: outlines.map(({ file }) => file),
    hashes: new Int32Array(found.map(({ hash }) => hash)),
    fileIndexes: new Int32Array(found.map(({ fileIndex }) => fileIndex)),
    firstLines: new Int32Array(found.map(({ firstLine }) => firstLine)),
    lastLines: new Int32Array(found.map(({ lastLine }) => lastLine)),
  };
}

/** No winnowing, for the starter: which of its hashes a submission keeps depends on the code around them. */
export const everyHash = (outlines: readonly Outline[]): number[] =>
  outlines.flatMap(({ tokens }) => new WinnowFilter(RUN, 1).fingerprints(tokens.kinds).map(({ hash }) => hash));

export const passageAt = ({ files, fileIndexes, firstLines, lastLines }: CodeHashes, i: number): Passage => ({
  file: files[fileIndexes[i] ?? 0] ?? "",
  line: firstLines[i] ?? 1,
  lastLine: lastLines[i] ?? 1,
});
