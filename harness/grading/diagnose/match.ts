import type { Finding } from "../../assignment/plugin/types.ts";
import type { Wrong } from "../case-result.ts";
import { type Fingerprint, type KnownMistake, sizeOf } from "./fingerprints.ts";

/** One part's findings, by the case's name. */
export type Cases = ReadonlyMap<string, readonly Finding[]>;

/** How the work answers the questions that a known mistake gets wrong. */
export interface Match {
  mistake: KnownMistake;
  fingerprint: Fingerprint;
  /** Answered just as the mistake does. */
  same: Set<Wrong>;
  /** Wrong in another way, as a second mistake can make them. */
  other: Set<Wrong>;
  /** A second mistake can undo the first, but seldom does. */
  right: number;
  /** The findings of each case in which a few questions show the mistake, and none contradicts it. */
  cleanCases: (readonly Finding[])[];
}

/** So many of a mistake's questions must get its answers. As a share of those, so many may get right ones. */
const LEAST_SAME = 0.4;
const MOST_RIGHT = 0.15;

export const isExact = ({ other, right }: Match): boolean => other.size + right === 0;

const fitOf = ({ same, other, right }: Match): number => same.size - other.size / 4 - right * 4;

/** The known mistakes that these answers resemble. Each accounts for answers that no better one does. */
export function matchesOf(part: string, cases: Cases, known: readonly KnownMistake[]): Match[] {
  const matches = known
    .flatMap((mistake) =>
      mistake.fingerprints.filter((one) => one.part === part).map((one) => match(mistake, one, cases)),
    )
    .filter(
      ({ same, other, right }) =>
        same.size > 0 && right <= MOST_RIGHT * same.size && same.size >= LEAST_SAME * (same.size + other.size + right),
    );
  const chosen: Match[] = [];
  for (const one of matches
    .filter((one) => !matches.some((other) => isTwin(other, one)))
    .sort((a, b) => fitOf(b) - fitOf(a))) {
    const own = [...one.same].filter((wrong) => !chosen.some(({ same }) => same.has(wrong))).length;
    if (own > ([one, ...chosen].every(isExact) ? 0 : one.same.size / 2)) chosen.push(one);
  }
  return chosen;
}

function match(mistake: KnownMistake, fingerprint: Fingerprint, cases: Cases): Match {
  const result: Match = { mistake, fingerprint, same: new Set(), other: new Set(), right: 0, cleanCases: [] };
  for (const { name, questions, answers } of fingerprint.cases) {
    const findings = cases.get(name) ?? [];
    const [shown, denied] = [result.same.size, result.other.size + result.right];
    questions.forEach((question, i) => {
      const finding = findings[question];
      if (finding?.kind === "wrong") (finding.answer === answers[i] ? result.same : result.other).add(finding);
      else if (finding?.kind !== "void") result.right++;
    });
    if (result.same.size > shown + 1 && result.other.size + result.right === denied) result.cleanCases.push(findings);
  }
  return result;
}

const isWhole = ({ same, fingerprint }: Match): boolean => same.size === sizeOf(fingerprint);

/** Where two mistakes give just the same answers and neither fits better, neither is named. */
function isTwin(other: Match, one: Match): boolean {
  if (other.mistake === one.mistake || other.same.size !== one.same.size || fitOf(other) !== fitOf(one)) return false;
  return [...one.same].every((wrong) => other.same.has(wrong)) && (isWhole(other) || !isWhole(one));
}
