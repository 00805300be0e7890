import type { Fault } from "../assignment/plugin/types.ts";
import type { Clue, Diagnosis, Example, Failure, ItemScore } from "../grading/report/marking.ts";
import { groupBy } from "../text/group-by.ts";
import { someOf } from "../text/lists.ts";

/** One reason why marks were lost, with the failures that it causes. */
export interface Cause {
  title: string;
  /** For a known mistake: one diagnosis for each part that has it. */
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

/** Only a fix that leaves the named mistakes as they are proves that there is another. */
export const somethingElse = ({ clue }: Cause): string =>
  clue?.lines
    ? "Something else is wrong too, apart from the mistakes that are named in this feedback."
    : "Something else may be wrong too. Fix the mistakes that are named in this feedback first, and check again.";

export const SMALLER = "The smallest input that was found to fail:";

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

/** The student's own failing tests and unchanged starter code first, then compile errors, crashes and wrong answers. A cause with no example is last. */
function urgencyOf({ example, clue, failures }: Cause): number {
  if (clue?.isStudentTest || (clue?.isStarter && failures.length === 0)) return 4;
  if (!example?.fault) return Number(example !== undefined);
  return example.fault.kind === "unbuilt" ? 3 : 2;
}

const FAULT_TITLES: Partial<Record<Fault["kind"], string>> = { crash: "crashes", exit: "ends the program" };

/** When one crash fails many groups, the crash makes a better title than any of theirs. */
function titleOf(failures: readonly Failure[]): string {
  const { kind, place } = failures[0]?.example?.fault ?? {};
  if (kind === "unbuilt" && place) return `${place.file} does not compile`;
  if (kind && place && failures.length > 1) {
    return `Your code ${FAULT_TITLES[kind] ?? "had to be stopped"} at line ${place.line} of ${place.file}`;
  }
  return failures[0]?.example?.test ? failures[0].title : notMet(failures);
}

/** Adds the unit test's name to its example, unless that name is already the heading. */
const withTestName = (heading: string, example: Example | undefined): Example | undefined =>
  example?.test && example.test.title !== heading
    ? { ...example, where: `"${example.test.title}", ${example.where}` }
    : example;

/** Groups the failures by cause. The most urgent causes come first, then those that cost the most marks. */
export function causesOf({ diagnoses, clues = [], failures, items }: Losses): Cause[] {
  const byKey = groupBy(failures, ({ example, note }) => (example ? keyOf(example) : String(note)));
  const causeFor = (first: Diagnosis | Clue, all = [first]): Cause => {
    const caused = new Set("isGenerated" in first ? [] : all.flatMap(({ example }) => byKey.get(keyOf(example)) ?? []));
    return { title: first.title, diagnoses: [], example: first.example, failures: [...caused] };
  };
  const mistakes = [...groupBy(diagnoses, ({ id }) => id).values()];
  const known: Cause[] = [
    ...mistakes.map((same) => ({ ...causeFor(same[0], same), diagnoses: same })),
    ...clues.map((clue) => ({ ...causeFor(clue), clue })),
  ];
  const others = [...byKey.values()]
    .filter(([first]) => !known.some((cause) => cause.failures.includes(first)))
    .map((some): Cause => {
      const title = titleOf(some);
      return { title, diagnoses: [], example: withTestName(title, some[0].example), failures: some };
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

/** The other unit tests that fail for this cause, each with its own example. */
export function otherTestsOf({ example, failures }: Cause): { title: string; example: Example }[] {
  const tests = failures.flatMap(({ title, ownExample, example: shared }) => {
    const own = ownExample ?? shared;
    return own?.test ? { title, example: own } : [];
  });
  const shown = tests.find(({ title }) => title === example?.test?.title);
  return tests.filter((test) => test !== shown);
}

/** If the work has a known mistake, the first cause that is not one. It is shown with `somethingElse`. */
export const somethingElseIn = (causes: readonly Cause[]): Cause | undefined =>
  causes.some(({ diagnoses }) => diagnoses.length > 0)
    ? causes.find(
        ({ diagnoses, clue, example }) =>
          diagnoses.length === 0 &&
          !clue?.isStarter &&
          !clue?.isGenerated &&
          !clue?.isStudentTest &&
          example &&
          example.fault?.kind !== "unbuilt",
      )
    : undefined;
