import { setImmediate } from "node:timers/promises";
import type { SimilarPair } from "../../grading/report/report.ts";
import { groupBy } from "../../text/group-by.ts";
import { commonCode, commonLead } from "./common.ts";
import type { Compared } from "./hashes.ts";
import { matchingPassages } from "./passages.ts";

interface Lead<Outside> extends Omit<SimilarPair, "rightSources"> {
  /** Present when the right side is not from this class. */
  outside?: Outside;
}

const LEAST_SIMILARITY = 0.3;
/** Fewer shared hashes than this are only a few ordinary lines, however short the submissions are. */
const LEAST_SHARED = 12;
/** Each hash votes for at most this many other submissions that have it. That keeps the time linear in class size. */
const VOTES_PER_HASH = 8;
/** This many submissions with the most votes are then compared in full. */
const CANDIDATES = 8;

interface Entry<T extends Compared = Compared> {
  work: T;
  index: number;
  /** Sorted, each once, and without the starter's and the common ones. */
  hashes: Int32Array;
}

/** Groups who share common code, then each submission's closest classmate and outside work, most similar first. */
export async function rankPairs<Outside extends Compared>(
  submissions: readonly Compared[],
  outside: readonly Outside[],
  starter: Iterable<number>,
): Promise<Lead<Outside>[]> {
  // A team's work counts once, under its first member. Staff may have given one member other files.
  const copies = groupBy(submissions, (one) => (one.team ? `${one.team} ${one.code.hashes.join()}` : one));
  const students = [...copies.values()].map(([first]) => first);
  const given = new Set(starter);
  const common = commonCode(students, given);
  const ignored = new Set([...given, ...common.flatMap(({ hashes }) => [...hashes])]);
  const counts = (hash: number): boolean => !ignored.has(hash);
  const enter = <T extends Compared>(work: T, index: number): Entry<T> => ({
    work,
    index,
    hashes: new Int32Array(new Set(work.code.hashes.filter(counts))).sort(),
  });
  const lead = (left: Entry, right: Entry, similarity: number): Lead<Outside> => ({
    left: left.work.name,
    right: right.work.name,
    similarity: Math.round(similarity * 1000) / 1000,
    matches: matchingPassages(left.work.code, right.work.code, counts),
  });

  const entries = students.map(enter);
  const [closestClassmate, closestOutside] = [closestAmong(entries), closestAmong(outside.map(enter))];
  const partners = new Map<Entry, Entry>();
  const leads: Lead<Outside>[] = [];
  for (const entry of entries) {
    // A large class takes seconds. Yield, so that the lock is renewed and Ctrl-C works.
    await setImmediate();
    const classmate = closestClassmate(entry);
    if (classmate && partners.get(classmate.other) !== entry) {
      partners.set(entry, classmate.other);
      leads.push(lead(entry, classmate.other, classmate.similarity));
    }
    const source = closestOutside(entry);
    if (source) leads.push({ ...lead(entry, source.other, source.similarity), outside: source.other.work });
  }
  const everyone = students.flatMap((one) => [one, ...(one.copies ?? []).map((name) => ({ ...one, name }))]);
  const widespread = everyone.length > students.length ? commonCode(everyone, given) : common;
  return [...widespread.flatMap((one) => commonLead(one, given)), ...leads.sort((a, b) => b.similarity - a.similarity)];
}

const isSelfOrTeamMate = (entry: Entry, other: Entry): boolean =>
  other === entry || (entry.work.team !== undefined && entry.work.team === other.work.team);

function closestAmong<T extends Compared>(
  others: readonly Entry<T>[],
): (entry: Entry) => { other: Entry<T>; similarity: number } | undefined {
  const holders = new Map<number, Entry<T>[]>();
  for (const other of others) {
    for (const hash of other.hashes) holders.get(hash)?.push(other) ?? holders.set(hash, [other]);
  }
  return (entry) => {
    const votes = new Map<Entry<T>, number>();
    for (const hash of entry.hashes) {
      const all = holders.get(hash) ?? [];
      const first = all.length > VOTES_PER_HASH ? (hash + entry.index) % all.length : 0;
      for (let n = 0; n < Math.min(all.length, VOTES_PER_HASH); n++) {
        const other = all[(first + n) % all.length];
        // A rare hash is stronger evidence than a frequent one.
        if (other && !isSelfOrTeamMate(entry, other))
          votes.set(other, (votes.get(other) ?? 0) + 1 / Math.sqrt(all.length));
      }
    }
    const [best] = [...votes]
      .sort(([, a], [, b]) => b - a)
      .slice(0, CANDIDATES)
      .map(([other]) => ({ other, similarity: similarityOf(entry.hashes, other.hashes) }))
      .sort((a, b) => b.similarity - a.similarity || a.other.index - b.other.index);
    return best && best.similarity >= LEAST_SIMILARITY ? best : undefined;
  };
}

/** The Dice coefficient of two sorted sets of hashes. */
function similarityOf(left: Int32Array, right: Int32Array): number {
  let shared = 0;
  let r = 0;
  for (const hash of left) {
    while ((right[r] ?? Number.POSITIVE_INFINITY) < hash) r++;
    if (right[r] === hash) shared++;
  }
  return shared < LEAST_SHARED ? 0 : (2 * shared) / (left.length + right.length);
}
