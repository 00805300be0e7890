/** Code that over half of the class shares. Pairs are compared without it, and much of it makes a group. */
import { uniqBy } from "es-toolkit";
import type { SimilarPair } from "../../grading/report/report.ts";
import { languageOf } from "../../languages/languages.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Compared } from "./hashes.ts";
import { matchingPassages } from "./passages.ts";

/** Even in a small class, a hash is common only if more students than this have it. */
const LEAST_HOLDERS = 4;
/** About fifteen lines. Any two solutions may share less than that. */
const LEAST_HASHES = 40;
/** A member of the group has at least these shares: of the common code, and of their own code that is common. */
const [LEAST_OF_COMMON, LEAST_OF_OWN] = [0.7, 0.3];

export interface Common {
  /** The students who used one family of languages. */
  peers: Compared[];
  hashes: Set<number>;
}

const thresholdFor = (peers: readonly Compared[]): number => Math.max(LEAST_HOLDERS, peers.length / 2);

export function commonCode(students: readonly Compared[], starter: ReadonlySet<number>): Common[] {
  return [...groupBy(students, ({ language }) => languageOf(language).family).values()].map((peers) => {
    const holders = new Map<number, number>();
    for (const { code } of peers) {
      for (const hash of new Set(code.hashes)) holders.set(hash, (holders.get(hash) ?? 0) + 1);
    }
    const isCommon = (hash: number): boolean => !starter.has(hash) && (holders.get(hash) ?? 0) > thresholdFor(peers);
    return { peers, hashes: new Set([...holders.keys()].filter(isCommon)) };
  });
}

export function commonLead({ peers, hashes }: Common, starter: ReadonlySet<number>): SimilarPair[] {
  if (hashes.size < LEAST_HASHES) return [];
  const holders = peers.flatMap((work) => {
    const own = [...new Set(work.code.hashes)].filter((hash) => !starter.has(hash));
    const common = own.filter((hash) => hashes.has(hash)).length;
    const share = common / own.length;
    return common >= LEAST_OF_COMMON * hashes.size && share >= LEAST_OF_OWN ? { work, share } : [];
  });
  // Identical submissions are reported separately, so the example pair must differ.
  const [left, right] = uniqBy(holders, ({ work }) => work.code).sort((a, b) => b.share - a.share);
  if (!left || !right || holders.length <= thresholdFor(peers)) return [];
  return [
    {
      left: left.work.name,
      right: right.work.name,
      similarity: Math.round(right.share * 1000) / 1000,
      matches: matchingPassages(left.work.code, right.work.code, (hash) => hashes.has(hash)),
      group: { kind: "common", students: holders.map(({ work }) => work.name) },
    },
  ];
}
