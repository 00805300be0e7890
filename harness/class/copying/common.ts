/** Code that more than half of the class has. It makes no pair alike, and much of it is a lead by itself. */
import { uniqBy } from "es-toolkit";
import type { SimilarPair } from "../../grading/report/report.ts";
import { languageOf } from "../../languages/languages.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Compared } from "./hashes.ts";
import { matchingPassages } from "./passages.ts";

/** In a small class, a hash is not common until more than this many have it. */
const LEAST_CROWD = 4;
/** About fifteen lines. Less is what any solution to the task would have. */
const LEAST_HASHES = 40;
/** A student is in the group if they have this much of the common code, and it is this much of their own. */
const [LEAST_OF_COMMON, LEAST_OF_OWN] = [0.7, 0.3];

export interface Common {
  /** Those who wrote in one family of languages. */
  peers: Compared[];
  hashes: Set<number>;
}

const crowdOf = (peers: readonly Compared[]): number => Math.max(LEAST_CROWD, peers.length / 2);

export function commonCode(students: readonly Compared[], starter: ReadonlySet<number>): Common[] {
  return [...groupBy(students, ({ language }) => languageOf(language).family).values()].map((peers) => {
    const holders = new Map<number, number>();
    for (const { code } of peers) {
      for (const hash of new Set(code.hashes)) holders.set(hash, (holders.get(hash) ?? 0) + 1);
    }
    const isCommon = (hash: number): boolean => !starter.has(hash) && (holders.get(hash) ?? 0) > crowdOf(peers);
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
  // Identical files are a group of their own.
  const [left, right] = uniqBy(holders, ({ work }) => work.code).sort((a, b) => b.share - a.share);
  if (!left || !right || holders.length <= crowdOf(peers)) return [];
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
