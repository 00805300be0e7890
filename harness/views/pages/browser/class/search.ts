import { deburr } from "es-toolkit";
import type { Summary } from "../../contents.ts";
import { languageNames } from "../format.ts";

export interface Searchable {
  /** Names and ids. Any part of it is found. */
  text: string;
  /** The words of its mistakes, holds and flags. */
  words: readonly string[];
  /** These are found only whole, since one language's name may begin another's. */
  keywords: readonly string[];
  /** The names of the tests that it fails. */
  tests: readonly string[];
}

const KEYWORDS = ["graded", "held", "error", "absent", "unmarked", "flagged", "late", "adjusted", ...languageNames()];

/** A few letters are meant for a name, such as Li, and would be found in most sentences and tests. */
const [LEAST_FOR_PART, LEAST_FOR_TESTS] = [4, 3];

export const folded = (text: string): string =>
  deburr(text.normalize("NFKD").toLowerCase()).replace(/[\p{M}'’‘ʼʻ`]/gu, "");

const wordsOf = (text: string): string[] => folded(text).split(/[\s,]+/);

/** Marks for the items that a person marks are no adjustment: everyone has them. */
export const isAdjusted = ({ adjusted }: Summary): boolean =>
  adjusted?.adjustments.some(({ kind }) => kind !== "manual-item") ?? false;

export function searchableOf(work: Summary, mistakes: readonly string[], tests: readonly string[]): Searchable {
  const { name, lmsId, email, login } = work.student;
  const keywords = [
    work.awaitsMarking ? "unmarked" : work.status,
    work.language,
    work.absent && "absent",
    work.flags?.length && "flagged",
    (work.daysLate ?? work.undecided?.markedLate) && "late",
    isAdjusted(work) && "adjusted",
  ].filter((word) => typeof word === "string");
  return {
    text: folded([work.id, name, lmsId, email, login, ...keywords].join(" ")),
    words: wordsOf([...mistakes, ...work.reasons, ...(work.flags ?? []), ...work.remarks].join(" ")),
    keywords: [...keywords, ...folded(name ?? "").split(/\P{L}+/u)],
    tests,
  };
}

function has({ text, words, keywords }: Searchable, wanted: string): boolean {
  if (KEYWORDS.includes(wanted)) return keywords.includes(wanted);
  const isIn = (word: string): boolean =>
    wanted.length < LEAST_FOR_PART ? word.replace(/^\W+|\W+$/g, "") === wanted : word.includes(wanted);
  return text.includes(wanted) || words.some(isIn);
}

/** Every word must be found, in any order. Those that the student's own facts lack must all be in one failed test. */
export function matcherFor(search: string): (one: Searchable) => boolean {
  const words = wordsOf(search);
  const isStatus = words.every((word) => word === "" || KEYWORDS.includes(word));
  const isShort = words.join("").length < LEAST_FOR_TESTS;
  return (one) => {
    const rest = words.filter((word) => !has(one, word));
    return (
      rest.length === 0 ||
      (!isStatus && !isShort && one.tests.some((name) => rest.every((word) => name.includes(word))))
    );
  };
}

export function matcherOfText(search: string): (text: string) => boolean {
  const words = wordsOf(search);
  return (text) => words.every((word) => folded(text).includes(word));
}
