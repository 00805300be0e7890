import { hasCases } from "../../assignment/assignment.ts";
import { describeFault } from "../../assignment/faults.ts";
import type { Fault } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import type { Review } from "../../intake/submission.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Build, ForbiddenUse } from "../../languages/toolchain.ts";
import type { MarkedWork } from "../mark-work.ts";
import { faultsOf } from "../run/case-run.ts";
import { TAMPERED } from "../sessions/faults.ts";
import { ALWAYS_EQUAL } from "../sessions/test-attempt.ts";
import { holdsForUnmetNeeds } from "./unmet-needs.ts";

/**
 * The work shares a process with the code that counts its steps and runs its tests, so a person must check any use of
 * that. Stored decisions release a hold by its text, so rewording one would hold those students again.
 */
export function holdsForTampering({ forbiddenUses }: Build, { cases }: Suite, faults: readonly Fault[]): string[] {
  const countsSteps = cases.some(({ efficiency }) => efficiency);
  const named = forbiddenUses.find(({ isUncounted }) => countsSteps || !isUncounted);
  const caught = faults.find(({ message }) => message.startsWith(TAMPERED));
  if (named) return [holdForUse(named)];
  // What it changed could spell out a hidden case.
  if (caught) return [`${describeFault({ ...caught, message: TAMPERED })}. A person must look at it.`];
  const equals = faults.find(({ message }) => message.startsWith(ALWAYS_EQUAL));
  return equals ? [`${describeFault(equals)}, so tests that compare them cannot fail. A person must look at it.`] : [];
}

export function holdForUse({ file, line, what, isUncounted }: ForbiddenUse): string {
  const why = isUncounted ? "runs code whose steps are not counted" : "can reach inside the grader or its tests";
  return `${file}:${line} uses ${what}, which ${why}. A person must look at it.`;
}

/** Why marks that were lost on the cases may not be the student's doing. */
export async function holdsForLosses(marked: MarkedWork, review?: Review): Promise<string[]> {
  const { work, builtWork, marking, suiteResult } = marked;
  const { failures, items } = marking;
  const hasWrongAnswer = (): boolean =>
    suiteResult.results.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"));
  if (failures.length === 0 || !hasWrongAnswer()) return [];
  const { assignment, build } = builtWork;
  const holds = await holdsForUnmetNeeds({
    work,
    build,
    failures,
    faults: suiteResult.faults(),
    guessed: review?.guessed ?? [],
  });
  holds.push(...holdsForSlowLanguage(marked), ...(review?.otherFiles ?? []), ...(review?.ifMarksAreLost ?? []));
  const earnsOnCases = items.some(({ score }, i) => score > 0 && assignment.rubric[i]?.groups.some(hasCases));
  const builds = Object.keys(build.unbuilt).length === 0;
  return holds.length === 0 && builds && !earnsOnCases ? (review?.ifNothingIsRight ?? []) : holds;
}

/** All languages share a time limit. On a heavy case, a slow one may reach it with steps to spare. */
function holdsForSlowLanguage({ work, builtWork: { assignment }, suiteResult }: MarkedWork): string[] {
  const { title, stepsPerSecond = Number.POSITIVE_INFINITY } = languageOf(work.language);
  const heavy = suiteResult.runs.filter(({ one }) => one.budget.steps > stepsPerSecond * assignment.limits.seconds);
  const isLate = heavy.some(({ run }) => faultsOf(run).some(({ kind }) => kind === "timeout"));
  const isStuck = suiteResult.faults().some(({ kind }) => kind === "endless");
  return isLate && !isStuck && assignment.languages.length > 1
    ? [`This work may only need more time, since ${title} has the same time limit as quicker languages.`]
    : [];
}
