import type { Fault } from "../assignment/plugin/types.ts";
import type { Clue, Diagnosis, Example, Failure, ItemScore } from "../grading/report/marking.ts";
import { groupBy } from "../text/group-by.ts";
import { someOf } from "../text/lists.ts";

/** One reason for which marks were lost, with the failures that come of it. */
export interface Cause {
  title: string;
  /** Where it is a known mistake, one for each part that has it. */
  diagnoses: Diagnosis[];
  clue?: Clue;
  example?: Example;
  failures: Failure[];
}

export interface Losses {
  diagnoses: readonly Diagnosis[];
  clues?: readonly Clue[];
  failures: readonly Failure[];
  items: readonly ItemScore[];
}

export const SOMETHING_ELSE = "Something else is wrong too, apart from the mistakes that are named in this feedback.";

/** A rubric group's title states a requirement, so on its own it would read as praise. */
export function notMet(failures: readonly Failure[]): string {
  const titles = [...new Set(failures.map(({ title }) => `"${title}"`))];
  return `${titles.length > 1 ? "Requirements" : "Requirement"} not met: ${someOf(titles, 3)}`;
}

export const describeFailure = (failure: Failure): string =>
  (failure.ownExample ?? failure.example)?.test ? `Failed test: ${failure.title}` : notMet([failure]);

/** Two unit tests that fail with the same words may still have two causes. */
const keyOf = ({ fault, where, summary, test }: Example): string =>
  JSON.stringify(fault ?? [where, summary, test?.title]);

/** Nothing else can be seen until the work compiles and runs. What has no example follows from the rest. */
function urgencyOf({ example, clue, failures }: Cause): number {
  if (clue?.isStarter && failures.length === 0) return 4;
  if (!example?.fault) return Number(example !== undefined);
  return example.fault.kind === "unbuilt" ? 3 : 2;
}

const FAULT_TITLES: Partial<Record<Fault["kind"], string>> = { crash: "crashes", exit: "ends the program" };

/** Where one fault fails many groups, none of their titles says what is wrong. */
function titleOf(failures: readonly Failure[]): string {
  const { kind, place } = failures[0]?.example?.fault ?? {};
  if (kind === "unbuilt" && place) return `${place.file} does not compile`;
  if (kind && place && failures.length > 1) {
    return `Your code ${FAULT_TITLES[kind] ?? "has to be stopped"} at line ${place.line} of ${place.file}`;
  }
  return failures[0]?.example?.test ? failures[0].title : notMet(failures);
}

/** A test is named, if the heading does not name it. */
const under = (heading: string, example: Example | undefined): Example | undefined =>
  example?.test && example.test.title !== heading
    ? { ...example, where: `"${example.test.title}", ${example.where}` }
    : example;

/** One cause often fails many groups, and is given once. The most urgent come first, and then the costliest. */
export function causesOf({ diagnoses, clues = [], failures, items }: Losses): Cause[] {
  const byKey = groupBy(failures, ({ example, note }) => (example ? keyOf(example) : String(note)));
  const behind = (some: readonly { example: Example }[]): Failure[] => [
    ...new Set(some.flatMap(({ example }) => byKey.get(keyOf(example)) ?? [])),
  ];
  const known: Cause[] = [
    ...[...groupBy(diagnoses, ({ id }) => id).values()].map(
      (same): Cause => ({ title: same[0].title, diagnoses: same, example: same[0].example, failures: behind(same) }),
    ),
    ...clues.map(
      (clue): Cause => ({ title: clue.title, diagnoses: [], clue, example: clue.example, failures: behind([clue]) }),
    ),
  ];
  const others = [...byKey.values()]
    .filter(([first]) => !known.some((cause) => cause.failures.includes(first)))
    .map((some): Cause => {
      const title = titleOf(some);
      return { title, diagnoses: [], example: under(title, some[0].example), failures: some };
    });
  const byItem = groupBy(failures, ({ item }) => item);
  // A report has marks by item, so an item's loss is shared among its failures.
  const shareOf = ({ item }: Failure): number => {
    const { score = 0, maxScore = 0 } = items.find(({ id }) => id === item) ?? {};
    return (maxScore - score) / (byItem.get(item)?.length ?? 1);
  };
  const costOf = (cause: Cause): number => cause.failures.reduce((sum, failure) => sum + shareOf(failure), 0);
  return [...known, ...others].sort((a, b) => urgencyOf(b) - urgencyOf(a) || costOf(b) - costOf(a));
}

/** The unit tests that fail for a cause, other than the one in its example. Each comes with its own. */
export function otherTestsOf({ example, failures }: Cause): { title: string; example: Example }[] {
  const tests = failures.flatMap(({ title, ownExample, example: shared }) => {
    const own = ownExample ?? shared;
    return own?.test ? { title, example: own } : [];
  });
  const shown = tests.find(({ title }) => title === example?.test?.title);
  return tests.filter((test) => test !== shown);
}

/** Beside a named mistake, the first cause that has no name. It is told as something else. */
export const somethingElseIn = (causes: readonly Cause[]): Cause | undefined =>
  causes.some(({ diagnoses }) => diagnoses.length > 0)
    ? causes.find(
        ({ diagnoses, clue, example }) =>
          diagnoses.length === 0 && !clue?.isStarter && example && example.fault?.kind !== "unbuilt",
      )
    : undefined;
