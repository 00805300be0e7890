import type { Finding } from "../../assignment/plugin/types.ts";
import type { Wrong } from "../judge/case-result.ts";
import { type Fingerprint, type KnownMistake, sizeOf } from "./fingerprints.ts";

export interface Match {
  mistake: KnownMistake;
  fingerprint: Fingerprint;
  same: Set<Wrong>;
  isWhole: boolean;
}

type Cases = ReadonlyMap<string, readonly Finding[]>;

export function provedMistakes(part: string, cases: Cases, known: readonly KnownMistake[]): Match[] {
  const matches = known.flatMap((mistake) =>
    mistake.fingerprints.flatMap((one) => (one.part === part ? (match(mistake, one, cases) ?? []) : [])),
  );
  const named = matches.filter((one) => !matches.some((other) => other !== one && outranks(other, one)));
  const all = [...cases.values()].flat();
  const wrongs = all.filter((one) => one.kind === "wrong");
  if (new Set(named.flatMap((one) => [...one.same])).size < 0.9 * wrongs.length) return [];
  if (!all.some(({ kind }) => kind === "right") && new Set(wrongs.map(({ answer }) => answer)).size === 1) return [];
  return named;
}

function match(mistake: KnownMistake, fingerprint: Fingerprint, results: Cases): Match | undefined {
  const explained: Wrong[] = [];
  for (const { name, questions, answers } of fingerprint.cases) {
    const findings = results.get(name) ?? [];
    for (const [i, question] of questions.entries()) {
      const finding = findings[question];
      if (finding?.kind === "void") continue;
      if (finding?.kind !== "wrong" || finding.answer !== answers[i]) return undefined;
      explained.push(finding);
    }
  }
  if (explained.length === 0) return undefined;
  return { mistake, fingerprint, same: new Set(explained), isWhole: explained.length === sizeOf(fingerprint) };
}

function outranks(other: Match, one: Match): boolean {
  if (other.same.size < one.same.size || [...one.same].some((wrong) => !other.same.has(wrong))) return false;
  if (other.same.size > one.same.size) return true;
  return other.mistake !== one.mistake && (other.isWhole || !one.isWhole);
}
