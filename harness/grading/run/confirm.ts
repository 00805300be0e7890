/** Runs some failures again in a plain process, to see whether it gives the same replies. */
import { once, sortBy } from "es-toolkit";
import type { SuiteCase } from "../../assignment/suite.ts";
import type { Sessions } from "../sessions/sessions.ts";
import {
  type CaseRun,
  faultsOf,
  isCutOff,
  isSameReply,
  type Judged,
  runCase,
  signatureOf,
  wasCutOff,
} from "./case-run.ts";

/** Each of these takes a whole enlarged budget or time limit to confirm. */
const MOST_CUT_OFF = 3;

/** What a few second runs showed. `typed` are those that agree, and also show where lines of input were read. */
export type Recheck = { kind: "differs" } | { kind: "agrees"; typed?: Map<SuiteCase, CaseRun> };

export async function confirm(
  judged: readonly Judged[],
  open: () => Promise<Sessions>,
  enlargement = 1,
): Promise<Recheck> {
  const typed = new Map<SuiteCase, CaseRun>();
  for (const first of casesToConfirm(judged)) {
    const { one, run } = first;
    const again = await runCase(one, (await open()).session(one.part, { ...one.budget, enlargement }));
    if (!agrees(run, again)) return { kind: "differs" };
    if (!wasCutOff(first) && again.replies.flat().some(({ typedAt }) => typedAt)) typed.set(one, again);
  }
  return { kind: "agrees", typed };
}

/**
 * The same for typed input, in one runner. That is no plain process, so its runs agree only if they take the very same
 * steps too: typing has then made no difference to the code.
 */
export async function confirmInRunner(judged: readonly Judged[], open: () => Promise<Sessions>): Promise<Recheck> {
  // Public cases come first, since code could keep a hidden input and show it later.
  const chosen = sortBy(casesToConfirm(judged), [({ one }) => Number(one.visibility === "hidden")]);
  // Two runs that were stopped look alike whatever they did.
  if (chosen.some(wasCutOff)) return { kind: "differs" };
  const [sessions, typed] = [once(open), new Map<SuiteCase, CaseRun>()];
  for (const { one, run } of chosen) {
    const again = await runCase(one, (await sessions()).session(one.part, one.budget));
    if (!agrees(run, again) || again.steps !== run.steps) return { kind: "differs" };
    typed.set(one, again);
  }
  return { kind: "agrees", typed };
}

/**
 * Few cases that between them show every way in which marks were lost. So right work is always cleared by the first
 * of them, and one mistake that fails twenty cases is not run twenty times more.
 */
function casesToConfirm(cases: readonly Judged[]): Judged[] {
  // No earlier case can have left state for the first, so running it again proves the least.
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

function symptomsOf(judged: Judged): Set<string> {
  const { one, run, findings } = judged;
  if (!findings.some(({ kind }) => kind === "wrong")) return new Set();
  const faults = faultsOf(run);
  if (faults[0]?.kind === "unbuilt" || faults[0]?.kind === "not-run") return new Set();
  const ofPart = (symptoms: string[]): Set<string> => new Set(symptoms.map((symptom) => `${one.part} ${symptom}`));
  const cutOff = faults.find(isCutOff);
  // An efficiency case keeps its tight budget, so it cannot show that slow code ends in another.
  if (cutOff) return ofPart([`${one.efficiency ? "tight" : "roomy"} ${signatureOf(cutOff)}`]);
  const counted = findings.filter((finding) => finding.kind !== "void" && finding.groups.length > 0);
  const lost = counted.flatMap((finding) => (finding.kind === "wrong" ? finding.groups : []));
  // A case that is one question costs marks by itself.
  const alone = counted.length === 1 && lost.length > 0 ? [`${one.visibility} ${one.name}`] : [];
  return ofPart([...lost, ...faults.map(signatureOf), ...alone]);
}

/** The second run may have been given up at its first lost process. What it did not reach is not compared. */
function agrees(first: CaseRun, second: CaseRun): boolean {
  const [before, after] = [first.replies.flat(), second.replies.flat()];
  const end = after.findIndex(({ fault }) => fault?.kind === "not-run");
  if (end < 0 && before.length !== after.length) return false;
  return after.slice(0, end < 0 ? undefined : end).every((reply, i) => isSameReply(before[i], reply));
}
