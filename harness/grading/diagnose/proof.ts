/**
 * Which known mistakes one part's answers prove, whatever else is wrong beside them. Code that is wrong all over gives
 * the answers of many mistakes, so the work must also be right where that mistake is right.
 */
import type { Finding } from "../../assignment/plugin/types.ts";
import type { Wrong } from "../case-result.ts";
import { type KnownMistake, sizeOf } from "./fingerprints.ts";
import { type Cases, isExact, type Match, matchesOf } from "./match.ts";

/** The share of wrong answers that may go unexplained: a mistake differs a little in each work, and two interact. */
export const STRAYS = 0.1;
/** With fewer wrong answers than this, a mistake is named only in work that is otherwise nearly right. */
const FEW = 5;
/** With so many, and nothing against it, it is named however much else is wrong. */
const MANY = 50;
const MOST_UNEXPLAINED = { few: 0.05, many: 0.35 };
/** A mistake that fails more of the questions than this fails whole cases, and so looks like any other large one. */
const BROAD = 0.25;
const MOST_DOUBTS: Record<"shownAlone" | "otherwise" | "broad", Doubts> = {
  shownAlone: { strays: 0.15, inRules: 0.5, inAnswers: 0.4 },
  otherwise: { strays: 0.05, inRules: 0.15, inAnswers: 0.05 },
  broad: { strays: 0, inRules: 0.05, inAnswers: 0.02 },
};

/** All else that is known of the part's answers. */
interface OtherAnswers {
  named: readonly Match[];
  /** The wrong answers to questions that no named mistake gets wrong. */
  rest: readonly Wrong[];
  wrongs: number;
  rights: number;
}

const covers = ({ same, other }: Match, wrong: Wrong): boolean => same.has(wrong) || other.has(wrong);

export function provedMistakes(part: string, cases: Cases, known: readonly KnownMistake[]): Match[] {
  const all = [...cases.values()].flat();
  const wrongs = all.filter((finding) => finding.kind === "wrong");
  const rights = all.filter(({ kind }) => kind === "right").length;
  // Code that crashes at every question gives no sign of why.
  if (rights === 0 && new Set(wrongs.map(({ answer }) => answer)).size === 1) return [];
  let named = matchesOf(part, cases, known);
  for (;;) {
    const rest = wrongs.filter((wrong) => !named.some((one) => covers(one, wrong)));
    if (rest.length <= STRAYS * wrongs.length && named.every(isExact)) return named;
    const context: OtherAnswers = { named, rest, wrongs: wrongs.length, rights };
    const proved = named.filter((one) => isProved(one, context));
    if (proved.length === named.length) return named;
    named = proved;
  }
}

/** Whether enough answers show the mistake, against how many are unexplained. */
function hasEnough({ same, fingerprint }: Match, { rest, rights }: OtherAnswers): boolean {
  if (same.size < FEW && rest.length > 0 && 2 * same.size < sizeOf(fingerprint)) return false;
  const isFew = same.size < FEW && rest.length > FEW * same.size;
  return rest.length <= MOST_UNEXPLAINED[isFew ? "few" : "many"] * (rest.length + rights);
}

/** What speaks against a mistake, each as a share of the answers that show it. */
interface Doubts {
  /** Its questions that are answered otherwise, where no other named mistake is at work. */
  strays: number;
  /** Unexplained wrong answers that break the same rules, or that are its own answers to other questions. */
  inRules: number;
  inAnswers: number;
}

function doubtsOn(one: Match, { named, rest }: OtherAnswers): Doubts {
  const { same } = one;
  const isShared = (wrong: Wrong): boolean => named.some((other) => other !== one && covers(other, wrong));
  const groups = new Set([...same].flatMap((wrong) => wrong.groups));
  const answers = new Set([...same].map(({ answer }) => answer));
  return {
    strays: (one.right + [...one.other].filter((wrong) => !isShared(wrong)).length) / same.size,
    inRules: rest.filter((wrong) => wrong.groups.some((group) => groups.has(group))).length / same.size,
    inAnswers: rest.filter(({ answer }) => answers.has(answer)).length / same.size,
  };
}

function isProved(one: Match, context: OtherAnswers): boolean {
  const { strays, inRules, inAnswers } = doubtsOn(one, context);
  if (one.same.size >= MANY && isExact(one) && inRules + inAnswers === 0) return true;
  if (!hasEnough(one, context)) return false;
  const isAlone = showsAlone(one, context);
  if (isAlone && isExact(one) && isDistinctive(one, context)) return true;
  const isBroad = one.same.size > BROAD * (context.wrongs + context.rights);
  if (isBroad && !isExact(one)) return false;
  const most = MOST_DOUBTS[isBroad ? "broad" : isAlone ? "shownAlone" : "otherwise"];
  // Answers that differ from its own need a second mistake, which would show in other rules too.
  const elsewhere = (context.wrongs - one.same.size - one.other.size) / one.same.size - inRules;
  return (
    strays <= Math.min(most.strays, Math.max(0, elsewhere)) && inRules <= most.inRules && inAnswers <= most.inAnswers
  );
}

/** At least half of the mistake's answers appear nowhere among the unexplained ones. */
function isDistinctive({ same }: Match, { rest }: OtherAnswers): boolean {
  const others = new Set(rest.map(({ answer }) => answer));
  return 2 * [...same].filter(({ answer }) => !others.has(answer)).length >= same.size;
}

/** The mistake shows in some case, and nothing is wrong there but what the named mistakes give. */
function showsAlone({ cleanCases }: Match, { named }: OtherAnswers): boolean {
  const isExplained = (finding: Finding): boolean =>
    finding.kind !== "wrong" || named.some((one) => one.same.has(finding));
  return cleanCases.some((findings) => findings.every(isExplained));
}
