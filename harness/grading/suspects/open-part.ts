import { meanBy, sortBy, uniq } from "es-toolkit";
import { functionOf } from "../../assignment/generated/cases.ts";
import { linesOf } from "../../assignment/generated/console.ts";
import { readValue, scalarsIn, showValue } from "../../assignment/generated/value.ts";
import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import { groupBy } from "../../text/group-by.ts";
import { chargedAmong, type Wrong } from "../case-result.ts";
import type { Explanation } from "../diagnose/explain.ts";
import type { MarkedWork } from "../mark-work.ts";
import type { Hints } from "./changes/context.ts";
import { misprintsIn } from "./changes/wording.ts";
import { failedAmong, type Survey } from "./generated.ts";
import { type Probe, probesFor, wrongsIn } from "./probes.ts";

/** A part with wrong answers that nothing explains yet. */
export interface OpenPart {
  explanation: Explanation;
  survey?: Survey;
}

const MOST_EXAMPLES = 8;
const MOST_INPUTS = 6;
/** With fewer checks than these, a change on a line that is right may well fix them all. */
const ENOUGH_CHECKS = { failed: 6, passed: 50, generated: 20 };

/** `fixed` are the wrong answers that a change is known to get right. */
export function restsOnFewChecks({ explanation: { passed }, survey }: OpenPart, fixed: readonly Wrong[]): boolean {
  const { failed: few, passed: some, generated } = ENOUGH_CHECKS;
  return (chargedAmong(fixed).length || fixed.length) < few && passed < some && (survey?.tried.length ?? 0) < generated;
}

/**
 * The failures of each function that fails, where calls show every failure and are enough to prove a change to each.
 * A function that takes fewer steps comes first, since the others may call it.
 */
export function failuresByFunction({ survey }: OpenPart): Set<Finding>[] {
  const all = survey?.showsAll ? [...groupBy(survey.tried, ({ one }) => functionOf(one)).values()] : [];
  const failing = all.filter((tried) => failedAmong(tried).length > 0);
  if (failing.some(({ length }) => length < ENOUGH_CHECKS.generated)) return [];
  return sortBy(failing, [(tried) => meanBy(tried, ({ one }) => one.steps)]).map(
    (tried) => new Set(failedAmong(tried).map(({ finding }) => finding)),
  );
}

/** Calls are far quicker than unit tests, so they come first, and stand in for the tests where they show every failure. */
export function probesOf(
  { explanation, survey }: OpenPart,
  { builtWork, suiteResult }: MarkedWork,
  suite: Suite,
): Probe[] {
  const isPassed = (probe: Probe): number => Number(wrongsIn(probe, probe.findings).length === 0);
  const generated = (survey?.probes ?? []).toSorted((a, b) => isPassed(a) - isPassed(b));
  const own = (): Probe[] => probesFor(suiteResult.publicRuns, explanation, suite, builtWork);
  if (!builtWork.assignment.tests) return [...own(), ...generated];
  return survey?.showsAll ? generated : [...generated, ...own()];
}

export function hintsFrom(parts: readonly OpenPart[]): Hints {
  const examples = parts.flatMap(({ explanation: { rest } }) => {
    const charged = chargedAmong(rest);
    return (charged.length > 0 ? charged : rest).toSorted((a, b) => a.size - b.size).slice(0, MOST_EXAMPLES);
  });
  const failed = parts.flatMap(({ survey }) => failedAmong(survey?.tried ?? []).slice(0, 2));
  const values = failed.flatMap(({ one }) => ("call" in one ? [readValue(one.call)] : linesOf(one.invocation)));
  return {
    misprints: misprintsIn(examples.map(({ explain }) => explain())),
    inputs: uniq(values.flatMap(scalarsIn).map(showValue)).slice(0, MOST_INPUTS),
  };
}
