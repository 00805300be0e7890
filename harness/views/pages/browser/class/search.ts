import { deburr } from "es-toolkit";
import type { Summary } from "../../contents.ts";
import { languageNames } from "../format.ts";

export interface Searchable {
  /** Names and ids. Any substring matches. */
  text: string;
  /** The words of its mistakes, holds and flags. */
  words: readonly string[];
  /** These match only as whole words, since one language's name may begin another's. */
  keywords: readonly string[];
  /** The names of the tests that it fails. */
  tests: readonly string[];
}

const KEYWORDS = ["graded", "held", "error", "absent", "unmarked", "flagged", "late", "adjusted", ...languageNames()];

/** A shorter search is taken for a name, such as Li: as a substring it would match most sentences and tests. */
const [LEAST_FOR_PART, LEAST_FOR_TESTS] = [4, 3];

export const folded = (text: string): string =>
  deburr(text.normalize("NFKD").toLowerCase()).replace(/[\p{M}'’‘ʼʻ`]/gu, "");

const wordsOf = (text: string): string[] => folded(text).split(/[\s,]+/);

/** Items marked by hand do not count as an adjustment, since every student has them. */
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

/** Every word must match, in any order. Words that match nothing else must all be in one failed test's name. */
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
