/** Finds, by experiment, the lines that unexplained failures come from, and the smallest input that shows them. */

import type { CaseResult } from "../case-result.ts";
import { breaks } from "../case-result.ts";
import type { Explanation } from "../diagnose/explain.ts";
import type { MarkedWork } from "../mark-work.ts";
import { type Marking, rawScoreOf } from "../report/marking.ts";
import type { Donors } from "./borrowing/donors.ts";
import { withSmallestInputs } from "./counterexamples.ts";
import { edited } from "./edits.ts";
import { failedAmong, type Survey, survey } from "./generated.ts";
import { locate } from "./locate.ts";
import type { OpenPart } from "./open-part.ts";
import { type Fix, withFixes } from "./pointers.ts";
import { punctuationFixes } from "./punctuation.ts";
import { buildsForTrials } from "./quick-runner.ts";
import type { Stages } from "./stages.ts";
import { Trials } from "./trials.ts";
import { isWording } from "./wording.ts";

const unexplainedIn = ({ explanations }: MarkedWork): Explanation[] =>
  explanations.filter(({ rest, isStarter }) => rest.length > 0 && !isStarter);

/** The parts that fail hidden cases alone, and have generated cases that may show why. */
function secretlyFailing({ suiteResult, explanations, builtWork }: MarkedWork, { generated }: Stages): string[] {
  const failing = suiteResult.results.filter(({ findings }) => findings.some(({ kind }) => kind === "wrong"));
  return [...new Set(failing.map(({ part }) => part))].filter(
    (part) =>
      !builtWork.build.unbuilt[part] &&
      !explanations.some((one) => one.part === part) &&
      generated.some((one) => one.part === part),
  );
}

/** Work that is right, or wholly explained, is not searched. */
export const needsSearch = (marked: MarkedWork, stages: Stages): boolean =>
  unexplainedIn(marked).length + secretlyFailing(marked, stages).length > 0 ||
  Object.values(marked.builtWork.build.unbuilt).some(({ place }) => place);

export async function withSuspects(marked: MarkedWork, stages: Stages, donors: Donors): Promise<Marking> {
  const { builtWork, build } = await buildsForTrials(marked, stages);
  const trials = new Trials({ ...marked, builtWork }, build);
  const parts: OpenPart[] = [];
  let fixes = await punctuationFixes(marked, stages);
  try {
    const surveyOf = (part: string): Promise<Survey> => survey(marked, part, stages.generated, trials);
    for (const explanation of unexplainedIn(marked)) {
      // A named mistake would fail generated cases too, and which ones is not known.
      parts.push({ explanation, survey: explanation.named.length > 0 ? undefined : await surveyOf(explanation.part) });
    }
    for (const part of secretlyFailing(marked, stages)) parts.push(...shownBy(await surveyOf(part), part));
    fixes.push(...(await locate(marked, parts, trials, { ...stages, build }, donors)));
  } finally {
    await trials.close();
  }
  // A fix that the trials find counts only once the work has been edited so, and graded like any other.
  while (fixes.length > 0) {
    const work = edited(marked.work, [...new Set(fixes.flatMap(({ edits }) => edits))]);
    const after = await stages.mark(work, await stages.build(work));
    const proved = fixes.filter((fix) => isProved(fix, marked, after));
    if (proved.length === fixes.length)
      return withSmallestInputs(withFixes(marked, fixes, after, parts), parts, marked);
    fixes = proved;
  }
  return withSmallestInputs(marked.marking, parts, marked);
}

/** For a part with no public failure, the generated cases that fail take the place of public ones. */
function shownBy(survey: Survey, part: string): OpenPart[] {
  const rest = failedAmong(survey.tried).flatMap(({ finding }) => (finding.kind === "wrong" ? finding : []));
  const explanation = { part, named: [], rest, excused: new Map(), passed: 0, digest: "", isStarter: false };
  return rest.length > 0 ? [{ explanation, survey }] : [];
}

function isProved({ part, isPartial, edits }: Fix, before: MarkedWork, after: MarkedWork): boolean {
  if (before.builtWork.build.unbuilt[part]) return !after.builtWork.build.unbuilt[part];
  const later = (one: CaseResult): CaseResult | undefined =>
    after.suiteResult.results.find(
      (other) => other.part === one.part && other.name === one.name && other.visibility === one.visibility,
    );
  if (before.suiteResult.results.some((one) => breaks(one.findings, later(one)?.findings ?? []))) return false;
  const explanation = before.explanations.find((one) => one.part === part);
  const isLeft = ({ name, findings }: CaseResult): boolean =>
    findings.some(({ kind }, question) => kind === "wrong" && !explanation?.excused.get(name)?.has(question));
  const hasFailures = after.suiteResult.publicResults().some((one) => one.part === part && isLeft(one));
  const gains = rawScoreOf(after.marking) > rawScoreOf(before.marking);
  // A change that passes the public cases, but not the generated ones, is refuted.
  if (isPartial) return edits.every(isWording) || (hasFailures && (gains || edits.some(isWording)));
  return !hasFailures && (explanation !== undefined || gains);
}
