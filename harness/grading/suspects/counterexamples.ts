/** What a student, or staff, are told of the generated cases that fail. */
import { minBy } from "es-toolkit";
import { functionOf, type GeneratedCase, shownInput } from "../../assignment/generated/cases.ts";
import { runGenerated } from "../../assignment/generated/judge.ts";
import { patternOf, sizeOf } from "../../assignment/generated/patterns.ts";
import { takesAnyPrompts } from "../../assignment/lines/prompts.ts";
import type { Wrong } from "../case-result.ts";
import { exampleOf } from "../example.ts";
import type { MarkedWork } from "../mark-work.ts";
import type { Marking } from "../report/marking.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { PIPED, PLAIN, TYPED, withSessions } from "../sessions/ways.ts";
import { failedAmong, survey, type Tried } from "./generated.ts";
import type { OpenPart } from "./open-part.ts";
import type { Stages } from "./stages.ts";
import { Trials } from "./trials.ts";

const SMALLEST = "The smallest input that was found to fail";
export const NO_MARKS = "This input carries no marks, and the task may rule it out.";
const MOST_FAILING = 0.9;
const MOST_CONFIRMED = 2;

/** Adds, for each part, the smallest input that fails and what all such inputs share. */
export function withSmallestInputs(
  marking: Marking,
  parts: readonly OpenPart[],
  { explanations }: MarkedWork,
): Marking {
  let { clues = [], counterexample } = marking;
  for (const { explanation, survey: { tried = [], showsAll } = {} } of parts) {
    const smallest = minBy(failedAmong(tried), ({ one }) => sizeOf(one));
    if (smallest?.finding.kind !== "wrong") continue;
    counterexample ??= shownInput(smallest.one);
    const name = functionOf(smallest.one);
    const alike = tried.filter(({ one }) => functionOf(one) === name);
    const casesOf = (some: readonly Tried[]): GeneratedCase[] => some.map(({ one }) => one);
    const trait = showsAll ? patternOf(casesOf(failedAmong(alike)), casesOf(alike)) : undefined;
    const pattern = trait && `Of ${alike.length} inputs tried, ${name || "it"} fails only when ${trait}`;
    const example = exampleOf(smallest.finding);
    const known = clues.find((clue) => clue.parts.includes(explanation.part));
    // It adds nothing to a line where nearly every input fails, and is no second problem beside a public failure as short.
    const isAsShort = ({ one }: Tried): boolean =>
      one.given !== undefined && sizeOf(one) < Math.floor(sizeOf(smallest.one)) + 1;
    const isNew = known
      ? smallest.one.given === undefined && failedAmong(alike).length < MOST_FAILING * alike.length
      : !failedAmong(alike).some(isAsShort);
    if (known) {
      const text = [known.text, pattern && `${pattern}.`].filter(Boolean).join(" ") || undefined;
      clues = clues.map((clue) =>
        clue === known
          ? { ...clue, text, smallest: isNew && explanations.includes(explanation) ? example : undefined }
          : clue,
      );
    } else if (pattern || isNew) {
      const text = smallest.one.given === undefined ? NO_MARKS : undefined;
      clues = [...clues, { parts: [explanation.part], title: pattern || SMALLEST, text, example, isGenerated: true }];
    }
  }
  return { ...marking, ...(clues.length > 0 && { clues }), counterexample };
}

/** For work with full marks: the generated cases on which it differs from the reference, the smallest first. */
export async function differencesOf(marked: MarkedWork, { generated, build }: Stages): Promise<GeneratedCase[]> {
  const trials = new Trials(marked, build);
  const failed: Tried[] = [];
  try {
    for (const part of new Set(generated.map((one) => one.part)))
      failed.push(...failedAmong((await survey(marked, part, generated, trials)).tried));
  } finally {
    await trials.close();
  }
  return failed.map(({ one }) => one).sort((a, b) => sizeOf(a) - sizeOf(b));
}

/** The first of them that fails in a plain process too, with the whole step budget. */
export async function firstConfirmed(
  cases: readonly GeneratedCase[],
  builtWork: BuiltWork,
  isTyped: boolean,
): Promise<{ one: GeneratedCase; wrong: Wrong } | undefined> {
  const { assignment } = builtWork;
  const way = assignment.tests ? PLAIN : isTyped || takesAnyPrompts(assignment) ? TYPED : PIPED;
  for (const one of cases.slice(0, MOST_CONFIRMED)) {
    const budget = { steps: assignment.limits.leastSteps };
    const [wrong] = await withSessions(builtWork, way, (sessions) =>
      runGenerated([one], sessions.session(one.part, budget), assignment),
    );
    if (wrong?.kind === "wrong") return { one, wrong };
  }
  return undefined;
}
