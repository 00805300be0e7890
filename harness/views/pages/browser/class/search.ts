import { deburr } from "es-toolkit";
import type { Summary } from "../../contents.ts";
import { languageNames } from "../format.ts";

export interface Searchable {
  /** Any part of it is found. */
  text: string;
  /** These are found only whole, since one language's name may begin another's. */
  keywords: readonly string[];
  /** The names of the tests that it fails. */
  tests: readonly string[];
}

const KEYWORDS = ["graded", "held", "error", "absent", "unmarked", "flagged", "late", "adjusted", ...languageNames()];

export const folded = (text: string): string =>
  deburr(text.normalize("NFKD").toLowerCase()).replace(/[\p{M}'’‘ʼʻ`]/gu, "");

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
    text: folded([work.id, name, lmsId, email, login, ...keywords, ...mistakes].join(" ")),
    keywords: [...keywords, ...folded(name ?? "").split(/\P{L}+/u)],
    tests,
  };
}

const wordsOf = (search: string): string[] => folded(search).split(/[\s,]+/);

/** Every word must be found, in any order. Those that the student's own facts lack must all be in one failed test. */
export function matcherFor(search: string): (one: Searchable) => boolean {
  const words = wordsOf(search);
  const isStatus = words.every((word) => word === "" || KEYWORDS.includes(word));
  return ({ text, keywords, tests }) => {
    const rest = words.filter((word) => !(KEYWORDS.includes(word) ? keywords : text).includes(word));
    return rest.length === 0 || (!isStatus && tests.some((name) => rest.every((word) => name.includes(word))));
  };
}

export function matcherOfText(search: string): (text: string) => boolean {
  const words = wordsOf(search);
  return (text) => words.every((word) => folded(text).includes(word));
}
