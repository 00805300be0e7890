import { posix } from "node:path";
import type { SourceFile } from "../../assignment/assignment.ts";

const OUTPUT_FOLDER = /(^|\/)(dist|build|out)\//i;
/** Text that compilers emit and people do not write. */
const COMPILERS_MARK = /^\/\/# sourceMappingURL=|\(exports, "__esModule"|^exports\.__esModule|^var __[a-z]\w+ = /m;
/** Compilers add and drop these as they please. */
const NOT_COMPARED = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"use strict"|\bexport \{\}/g;
const WORD_OR_SIGN = /[\p{L}\p{N}_$]+|[^\s;,(){}'"]/gu;

/** Whether there is evidence that `output` was made from `original`, or from an earlier state of it. */
export function compilesTo(original: SourceFile, output: SourceFile): boolean {
  const isInOutputFolder = OUTPUT_FOLDER.test(output.path) && !OUTPUT_FOLDER.test(original.path);
  const isBeside = posix.dirname(original.path) === posix.dirname(output.path);
  return (
    isInOutputFolder || COMPILERS_MARK.test(output.text) || (isBeside && isWithoutTypes(original.text, output.text))
  );
}

/** Whether the output is the original without its types: a subsequence of it, and over a third of its length. */
function isWithoutTypes(original: string, output: string): boolean {
  const [all = [], kept = []] = [original, output].map(
    (text) => text.replace(NOT_COMPARED, " ").match(WORD_OR_SIGN) ?? [],
  );
  const found = all.reduce((count: number, word) => count + Number(word === kept[count]), 0);
  return found === kept.length && 3 * kept.length > all.length;
}
