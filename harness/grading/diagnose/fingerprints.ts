import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Assignment } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { GraderError, RUN_GOLDEN } from "../../errors.ts";
import { asJson } from "../../text/json.ts";
import type { CaseResult } from "../case-result.ts";

/** The public questions of one part that a sample gets wrong, with its answers. */
export interface Fingerprint {
  part: string;
  /** By case: the number of each question, and the answer given to it. */
  cases: { name: string; questions: number[]; answers: string[] }[];
}

export interface KnownMistake {
  id: string;
  title: string;
  hint: string;
  fingerprints: Fingerprint[];
}

interface Stored {
  version: 1;
  mistakes: (Omit<KnownMistake, "fingerprints"> & {
    fingerprints: { part: string; wrong: number; packed: string }[];
  })[];
}

export const fingerprintsPath = ({ folder }: Assignment): string => join(folder, "fingerprints.json");

/** One for each part that has a wrong answer. */
export function fingerprintsOf(results: readonly CaseResult[]): Fingerprint[] {
  const parts = new Map<string, Fingerprint>();
  for (const { name, part, findings } of results) {
    const [questions, answers]: [number[], string[]] = [[], []];
    findings.forEach((finding, question) => {
      if (finding.kind !== "wrong") return;
      questions.push(question);
      answers.push(finding.answer);
    });
    if (questions.length === 0) continue;
    const fingerprint = parts.get(part) ?? { part, cases: [] };
    parts.set(part, fingerprint);
    fingerprint.cases.push({ name, questions, answers });
  }
  return [...parts.values()];
}

/** Whether these are wrong answers that are already recorded for the mistake. */
export function areRecordedFor(mistake: KnownMistake | undefined, results: readonly CaseResult[]): boolean {
  const found = fingerprintsOf(results);
  return found.length > 0 && found.every((one) => mistake?.fingerprints.some((known) => isDeepStrictEqual(known, one)));
}

export const sizeOf = ({ cases }: Fingerprint): number => cases.reduce((sum, one) => sum + one.questions.length, 0);

/** One mistake can fail thousands of questions, so their numbers are stored as gaps, and the whole is deflated. */
export function packMistakes(mistakes: readonly KnownMistake[]): string {
  const pack = ({ cases }: Fingerprint): string => {
    const gapped = cases.map((one) => ({
      ...one,
      questions: one.questions.map((at, i, all) => at - (all[i - 1] ?? 0)),
    }));
    return deflateRawSync(JSON.stringify(gapped), { level: 9 }).toString("base64");
  };
  const stored: Stored = {
    version: 1,
    mistakes: mistakes.map((mistake) => ({
      ...mistake,
      fingerprints: mistake.fingerprints.map((one) => ({ part: one.part, wrong: sizeOf(one), packed: pack(one) })),
    })),
  };
  return asJson(stored);
}

export function readKnownMistakes(assignment: Assignment): KnownMistake[] {
  const path = fingerprintsPath(assignment);
  if (!existsSync(path)) return [];
  const unpack = (packed: string): Fingerprint["cases"] => {
    const cases: Fingerprint["cases"] = JSON.parse(inflateRawSync(Buffer.from(packed, "base64")).toString());
    for (const { questions } of cases) {
      for (let i = 1; i < questions.length; i++) questions[i] = (questions[i] ?? 0) + (questions[i - 1] ?? 0);
    }
    return cases;
  };
  try {
    return (JSON.parse(readText(path)) as Stored).mistakes.map((mistake) => ({
      ...mistake,
      fingerprints: mistake.fingerprints.map(({ part, packed }) => ({ part, cases: unpack(packed) })),
    }));
  } catch {
    throw new GraderError(`fingerprints.json is damaged. ${RUN_GOLDEN}`);
  }
}
