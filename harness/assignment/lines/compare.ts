import type { Compare } from "../assignment.ts";
import { lookAlikesIn } from "./look-alikes.ts";

export interface Rules extends Compare {
  /** The offsets in the expected text at which the reference read a line of input. */
  readAt?: readonly number[];
}

/** A number, a run of white space, or any one character. */
const PIECE = /-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?|\s+|./suy;
const PROMPT_END = /[:?>]/;
const LONG_DIGITS = 12;
const LONG_TOLERANCE = 1e-9;

/** Line ends, spaces at the end of a line, blank lines at the very end and the way an accent is encoded cost nothing. */
export const tidy = (text: string): string =>
  text
    .normalize()
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();

export function areEqual(expected: string, actual: string, rules: Rules): boolean {
  if (expected === actual) return true;
  const [inExpected, inActual] = agreement(expected, actual, rules);
  return inExpected === expected.length && inActual === actual.length;
}

/** `actual` with each tolerated difference replaced by the expected text, so that only real errors remain. */
export function withoutTolerated(expected: string, actual: string, rules: Rules): string {
  if (expected === actual) return expected;
  const [inExpected, inActual] = agreement(expected, actual, rules);
  if (inExpected === expected.length && inActual === actual.length) return expected;
  const lines = expected.split("\n");
  const byLine = { ...rules, readAt: [] };
  return (expected.slice(0, inExpected) + actual.slice(inActual))
    .split("\n")
    .map((line, i) => (lines[i] !== undefined && areEqual(lines[i], line, byLine) ? lines[i] : line))
    .join("\n");
}

/** Names the difference between two unequal texts, if it is only spacing, letter case or characters that look alike. */
export function slightDifference(expected: string, actual: string, rules: Rules): string | undefined {
  const unspaced = (text: string): string => text.replace(/\s+/g, "");
  const anyCase: Rules = { ...rules, case: "any" };
  const unmarked = (text: string): string => text.replaceAll("\uFEFF", "");
  const spacing = expected.split("\n").length === actual.split("\n").length ? "spacing" : "line breaks or spacing";
  if (areEqual(unmarked(expected), unmarked(actual), rules)) return "an invisible byte order mark";
  if (areEqual(unspaced(expected), unspaced(actual), rules)) return spacing;
  if (areEqual(expected, actual, anyCase)) return "letter case";
  if (areEqual(unspaced(expected), unspaced(actual), anyCase)) return `${spacing} and letter case`;
  return lookAlikesIn(expected, actual);
}

/** The length, in each text, of the prefix on which they agree. */
function agreement(expected: string, actual: string, rules: Rules): [number, number] {
  const isSpaceOptional = (at: number, spaces: number): boolean =>
    at === 0 ||
    PROMPT_END.test(expected[at - 1] ?? "") ||
    (rules.readAt?.some((read) => read >= at && read <= at + spaces) ?? false);
  let [i, j] = [0, 0];
  for (;;) {
    const [wanted, given] = [pieceAt(expected, i), pieceAt(actual, j)];
    if (wanted && given && areAlike(wanted, given, rules)) [i, j] = [i + wanted.length, j + given.length];
    else if (rules.space !== "any") return [i, j];
    else if (isSpace(wanted) && isSpaceOptional(i, wanted.length)) i += wanted.length;
    else if (isSpace(given) && isSpaceOptional(i, 0)) j += given.length;
    else return [i, j];
  }
}

function pieceAt(text: string, at: number): string {
  PIECE.lastIndex = at;
  return PIECE.exec(text)?.[0] ?? "";
}

const isSpace = (piece: string): boolean => /^\s/.test(piece);
const isNumber = (piece: string): boolean => /\d$/.test(piece);
const isWhole = (number: string): boolean => /^-?\d+$/.test(number);
const digitsOf = (number: string): number => number.replace(/e.*|\D/gi, "").replace(/^0+/, "").length;

function areAlike(wanted: string, given: string, rules: Rules): boolean {
  if (wanted === given || (rules.case === "any" && wanted.toLowerCase() === given.toLowerCase())) return true;
  if (isSpace(wanted)) return rules.space === "any" && isSpace(given);
  if (!isNumber(wanted) || !isNumber(given) || (isWhole(wanted) && isWhole(given))) return false;
  const [size, gap] = [Math.abs(Number(wanted)), Math.abs(Number(wanted) - Number(given))];
  if (!Number.isFinite(gap)) return false;
  if (rules.numbers !== undefined && gap <= rules.numbers * Math.max(1, size)) return true;
  const haveFractions = wanted.includes(".") && given.includes(".");
  return haveFractions && Math.max(digitsOf(wanted), digitsOf(given)) >= LONG_DIGITS && gap <= LONG_TOLERANCE * size;
}
