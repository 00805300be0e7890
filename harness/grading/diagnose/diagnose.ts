import { createHash } from "node:crypto";
import type { Part } from "../../assignment/assignment.ts";
import { exampleOf } from "../example.ts";
import { type CaseResult, smaller, type Wrong } from "../judge/case-result.ts";
import type { Diagnosis, Failure, Marking } from "../report.ts";
import { type Fingerprint, fingerprintsOf, type KnownMistake, sizeOf } from "./fingerprints.ts";

/** Of a part's wrong answers, the share that known mistakes must explain before any is named. */
const NEARLY_ALL = 0.9;

interface Match {
  mistake: KnownMistake;
  explained: Set<Wrong>;
  /** No question of the fingerprint was void. */
  isWhole: boolean;
}

type Diagnosed = Pick<Marking, "diagnoses" | "unexplained" | "failures">;

/** Names the known mistakes whose answers these public results give. A failure that one explains shares its example. */
export function diagnose(
  parts: readonly Part[],
  results: readonly CaseResult[],
  known: readonly KnownMistake[],
  failures: readonly Failure[],
): Diagnosed {
  const result: Diagnosed = { diagnoses: [], unexplained: {}, failures: [...failures] };
  for (const own of fingerprintsOf(results)) {
    const part = parts.find(({ id }) => id === own.part);
    if (!part) continue;
    const byName = new Map(results.filter((result) => result.part === part.id).map((result) => [result.name, result]));
    const matches = known.flatMap((mistake) =>
      mistake.fingerprints.flatMap((one) => (one.part === part.id ? (match(mistake, one, byName) ?? []) : [])),
    );
    const named = matches.filter((one) => !matches.some((other) => other !== one && outranks(other, one)));
    const explained = new Set(named.flatMap((one) => [...one.explained]));
    if (explained.size < NEARLY_ALL * sizeOf(own) || failsAlikeEverywhere(own, [...byName.values()])) {
      result.unexplained[part.id] = createHash("sha256").update(JSON.stringify(own)).digest("hex").slice(0, 16);
      continue;
    }
    for (const { mistake, explained } of new Map(named.map((one) => [one.mistake.id, one])).values()) {
      const wrongs = [...explained];
      const charged = wrongs.filter((wrong) => wrong.groups.length > 0);
      const diagnosis = toDiagnosis(
        mistake,
        part,
        (charged.length > 0 ? charged : wrongs).reduce(smaller),
        parts.length > 1,
      );
      result.diagnoses.push(diagnosis);
      const isExplained = (failure: Failure): boolean =>
        charged.some(({ groups, title = failure.title }) => groups.includes(failure.group) && title === failure.title);
      result.failures = result.failures.map((one) => (isExplained(one) ? { ...one, example: diagnosis.example } : one));
    }
  }
  return result;
}

function match(
  mistake: KnownMistake,
  fingerprint: Fingerprint,
  results: ReadonlyMap<string, CaseResult>,
): Match | undefined {
  const explained: Wrong[] = [];
  for (const { name, questions, answers } of fingerprint.cases) {
    const findings = results.get(name)?.findings ?? [];
    for (const [i, question] of questions.entries()) {
      const finding = findings[question];
      if (finding?.kind === "void") continue;
      if (finding?.kind !== "wrong" || finding.answer !== answers[i]) return undefined;
      explained.push(finding);
    }
  }
  if (explained.length === 0) return undefined;
  return { mistake, explained: new Set(explained), isWhole: explained.length === sizeOf(fingerprint) };
}

/** Where two mistakes explain just the same answers and neither fits better, each outranks the other: both go. */
function outranks(other: Match, one: Match): boolean {
  if (other.explained.size < one.explained.size || [...one.explained].some((wrong) => !other.explained.has(wrong)))
    return false;
  if (other.explained.size > one.explained.size) return true;
  return other.mistake !== one.mistake && (other.isWhole || !one.isWhole);
}

/** Code that crashes at every question gives no sign of why. */
function failsAlikeEverywhere({ cases }: Fingerprint, results: readonly CaseResult[]): boolean {
  const isSomeRight = results.some((result) => result.findings.some((finding) => finding.kind === "right"));
  return !isSomeRight && new Set(cases.flatMap((one) => one.answers)).size === 1;
}

function toDiagnosis({ id, title, hint }: KnownMistake, part: Part, wrong: Wrong, namesPart: boolean): Diagnosis {
  const message = `${namesPart ? `${part.title}: ` : ""}${title.replace(/\.$/, "")}. ${hint}`;
  return { id, part: part.id, title, hint, message, example: exampleOf(wrong) };
}
