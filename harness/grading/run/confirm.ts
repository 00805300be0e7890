/** Which failures to run again in a plain process, and whether that process bears them out. */

import { isDeepStrictEqual } from "node:util";
import type { Fault, Finding, Reply } from "../../assignment/plugin/types.ts";
import type { SuiteCase } from "../../assignment/suite.ts";
import { type CaseRun, faultsOf } from "./case-run.ts";

export interface Judged {
  one: SuiteCase;
  run: CaseRun;
  findings: readonly Finding[];
}

/** Each of these takes a whole enlarged budget or time limit to confirm. */
const MOST_CUT_OFF = 3;

const isCutOff = ({ kind }: Fault): boolean => ["endless", "timeout", "memory", "output"].includes(kind);

const signOf = ({ kind, place }: Fault): string => `${kind} ${place?.file}:${place?.line}`;

/**
 * Few cases that between them show every way in which marks were lost. So right work is always cleared by the first
 * of them, and one mistake that fails twenty cases is not run twenty times more.
 */
export function casesToConfirm(cases: readonly Judged[]): Judged[] {
  // The first case can have met no state of an earlier one, so it says the least.
  const lengthOf = (judged: Judged): number =>
    judged === cases[0] ? Number.MAX_VALUE : judged.run.replies.flat().reduce((sum, { text }) => sum + text.length, 0);
  const failing = cases
    .map((judged) => ({ judged, symptoms: symptomsOf(judged) }))
    .filter(({ symptoms }) => symptoms.size > 0)
    .map((one) => ({ ...one, length: lengthOf(one.judged) }));
  const chosen: Judged[] = [];
  for (;;) {
    const [next] = failing.sort((a, b) => b.symptoms.size - a.symptoms.size || a.length - b.length);
    if (!next?.symptoms.size) break;
    chosen.push(next.judged);
    for (const shown of [...next.symptoms]) for (const { symptoms } of failing) symptoms.delete(shown);
  }
  const spared = chosen.filter((judged) => !judged.one.efficiency && wasCutOff(judged)).slice(MOST_CUT_OFF);
  return chosen.filter((judged) => !spared.includes(judged));
}

export const wasCutOff = ({ run }: Judged): boolean => faultsOf(run).some(isCutOff);

function symptomsOf(judged: Judged): Set<string> {
  const { one, run, findings } = judged;
  if (!findings.some(({ kind }) => kind === "wrong")) return new Set();
  const faults = faultsOf(run);
  if (faults[0]?.kind === "unbuilt" || faults[0]?.kind === "not-run") return new Set();
  const ofPart = (symptoms: string[]): Set<string> => new Set(symptoms.map((symptom) => `${one.part} ${symptom}`));
  const cutOff = faults.find(isCutOff);
  // An efficiency case keeps its tight budget, so it cannot show that slow code ends in another.
  if (cutOff) return ofPart([`${one.efficiency ? "tight" : "roomy"} ${signOf(cutOff)}`]);
  const counted = findings.filter((finding) => finding.kind !== "void" && finding.groups.length > 0);
  const lost = counted.flatMap((finding) => (finding.kind === "wrong" ? finding.groups : []));
  // A case that is one question costs marks by itself.
  const alone = counted.length === 1 && lost.length > 0 ? [`${one.visibility} ${one.name}`] : [];
  return ofPart([...lost, ...faults.map(signOf), ...alone]);
}

/** The second run may have been given up at its first lost process. What it did not reach is not compared. */
export function bearsOut(first: CaseRun, second: CaseRun): boolean {
  const [before, after] = [first.replies.flat(), second.replies.flat()];
  const end = after.findIndex(({ fault }) => fault?.kind === "not-run");
  if (end < 0 && before.length !== after.length) return false;
  return after.slice(0, end < 0 ? undefined : end).every((reply, i) => isSame(before[i], reply));
}

export function isSame(first: Reply | undefined, second: Reply): boolean {
  // With more steps, a runaway prints more, and may meet another limit first.
  if (first?.fault && isCutOff(first.fault)) return second.fault !== undefined && isCutOff(second.fault);
  const seen = ({ text, fault, status, files }: Reply): unknown => [text, fault && signOf(fault), status, files];
  return first !== undefined && isDeepStrictEqual(seen(first), seen(second));
}
