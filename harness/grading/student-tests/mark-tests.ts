/** Marks a student's tests by the faulty versions of the solution that they catch. */
import { intersection, uniq, uniqBy } from "es-toolkit";
import type { Assignment, Item } from "../../assignment/assignment.ts";
import type { Finding } from "../../assignment/plugin/types.ts";
import { languageOf } from "../../languages/languages.ts";
import { hasChecks, hasUnawaited } from "../../languages/test-checks.ts";
import { testQuoter } from "../../languages/test-source.ts";
import type { Work } from "../../languages/work.ts";
import { isUntouched } from "../diagnose/starter.ts";
import { holdForUse } from "../holds/holds.ts";
import { holdForNeed } from "../holds/unmet-needs.ts";
import type { Clue, Failure, ItemScore } from "../report/marking.ts";
import { score } from "../score.ts";
import { catchesOf } from "./catches.ts";
import { brokenFile, failsOnSolution, hasNoTests, missedIn, onUncounted, onUnreached } from "./feedback.ts";
import { type FirstRun, withFirstRuns } from "./first-run.ts";
import { holdsForGuessing } from "./guessing.ts";
import { meantFor } from "./other-exercises.ts";
import { OutOfTime } from "./test-runs.ts";
import type { Versions } from "./versions.ts";

/** What is known of one student's tests. */
export interface TestsMarking {
  /** Absent where there is no solution to mark them by. */
  item?: ItemScore;
  failures: Failure[];
  clues: Clue[];
  holds: string[];
  notes: string[];
}

/** Which tests fail is the student's choice too, so more would let a submission carry out more. */
const MOST_TOLD = 5;
/** For all runs of one student's tests, as a multiple of the limit for one test. It only ever leads to a hold. */
const MOST_TIME = 100;

/** `ifTestsFail` are the holds for tests that may be right although they fail on the solution. */
export async function markTests(
  work: Work,
  item: Item,
  versions: Versions,
  ifTestsFail: readonly string[],
): Promise<TestsMarking> {
  const { assignment } = versions.solution.builtWork;
  const seconds = MOST_TIME * assignment.limits.seconds;
  const ran = await withFirstRuns(
    work,
    versions.solution,
    async (firsts, runs) => ({ firsts, ...(await catchesOf(firsts, runs, versions)) }),
    seconds,
  ).catch((error: unknown) => (error instanceof OutOfTime ? undefined : Promise.reject(error)));
  if (!ran) {
    const hold = `The tests took over ${seconds} seconds to run on all the faulty versions, so they have no mark yet.`;
    return { item: scoreOf(item, assignment, 0, 1), failures: [], clues: [], holds: [hold], notes: [] };
  }

  const { firsts, caught, refuted } = ran;
  const quote = testQuoter(await languageOf(work.language).unitTests.finder());
  // A file that is still the starter's may catch versions, but its faults are not the student's.
  const own = firsts.filter(({ tests }) => !isUntouched(tests.file, work, assignment));
  // Where the grader lacks what a file needs, its tests may be right.
  const wrong = own.filter(({ unmetNeeds }) => unmetNeeds.length === 0);
  const meant = meantFor(assignment, firsts);
  const ownMeant = intersection(own, meant);
  const failing = uniqBy(
    [
      ...intersection(wrong, meant).flatMap(({ tests, failed }) =>
        failed.map((result) => failsOnSolution(tests, result, "first", quote)),
      ),
      ...refuted
        .filter(({ tests }) => own.some((first) => first.tests === tests))
        .map(({ tests, result, isOnOther }) => failsOnSolution(tests, result, isOnOther ? "other" : "again", quote)),
    ],
    ({ clue }) => clue.title,
  );
  const told = failing.slice(0, MOST_TOLD);
  const missed = versions.faulty.filter((version) => !caught.includes(version));
  const remarks = told.map(({ remark }) => remark);
  const anyFails = ownMeant.some(({ error, failed }) => error || failed.length > 0);
  return {
    item: scoreOf(item, assignment, caught.length, missed.length),
    failures: item.points > 0 ? missedIn(item, versions.faulty, missed, remarks) : [],
    clues: [...unrunAmong(firsts), ...told.map(({ clue }) => clue)],
    holds: [
      ...holdsForUses(own),
      ...(missed.length > 0 ? holdsForUnrun(ownMeant) : []),
      ...(missed.length > 0 ? holdsForMisplaced(ownMeant, work) : []),
      ...(missed.length > 0 && anyFails ? ifTestsFail : []),
      ...(caught.length > 0 ? holdsForGuessing(wrong) : []),
    ],
    notes: [
      ...(missed.length > 0 ? onUncounted(meant) : []),
      ...(caught.length === 0 ? onUnreached(firsts) : []),
      ...(failing.length > told.length ? ["More of your tests fail on a right solution than are shown here."] : []),
    ],
  };
}

export function holdsForUses(firsts: readonly FirstRun[]): string[] {
  const use = firsts.flatMap(({ forbiddenUses }) => forbiddenUses).find(({ isUncounted }) => !isUncounted);
  return use ? [holdForUse(use)] : [];
}

/** Why tests that would have caught more may not have run. */
const holdsForUnrun = (firsts: readonly FirstRun[]): string[] => [
  ...uniq(firsts.flatMap(({ unmetNeeds }) => unmetNeeds)).map(holdForNeed),
  ...firsts
    .filter(({ wasCutOff }) => wasCutOff)
    .map(
      ({ tests }) =>
        `A test in ${tests.file.path} had to be stopped or ended its process, so any after it did not run.`,
    ),
  ...firsts
    .filter(({ failed }) => failed.some(({ fault }) => fault?.kind === "endless"))
    .map(
      ({ tests }) => `A test in ${tests.file.path} made the solution take too many steps. It may only be a large test.`,
    ),
  ...firsts
    .filter(({ checksAfterAll }) => checksAfterAll)
    .map(({ tests }) => `An assertion in ${tests.file.path} runs only after all the tests, so it was not counted.`),
];

const hasRun = ({ passed, failed }: FirstRun): boolean => passed.ids.length + failed.length > 0;

/** Good checks may stand where no framework can run them on the solution. */
function holdsForMisplaced(firsts: readonly FirstRun[], { language, files, entries }: Work): string[] {
  const code = files.filter(({ path }) => Object.values(entries).includes(path)).map(({ text }) => text);
  const { syntax } = languageOf(language);
  const hasNone = !firsts.some((first) => first.error || first.skipped || hasRun(first));
  return firsts.flatMap(({ tests: { file } }) => {
    if (code.includes(file.text))
      return `The tests in ${file.path} need a file of their own, or they cannot be run on the solution.`;
    if (hasUnawaited(file.text, syntax))
      return `An assertion on a promise in ${file.path} has no await, so its test may end before it fails.`;
    return hasNone && hasChecks(file.text, syntax)
      ? `${file.path} has assertions, but none is in a test that the framework runs.`
      : [];
  });
}

/** The files that do not compile or, if all do, that there are no tests. */
export function unrunAmong(firsts: readonly FirstRun[]): Clue[] {
  const broken = uniqBy(
    firsts.flatMap(({ error }) => (error ? brokenFile(error) : [])),
    ({ title }) => title,
  );
  if (broken.length > 0 || firsts.some(hasRun)) return broken;
  return [hasNoTests(firsts.map(({ tests }) => tests.file.path))];
}

function scoreOf(item: Item, { scoring }: Assignment, caught: number, missed: number): ItemScore | undefined {
  const groups = item.groups.map(({ id }) => id);
  const wrong: Finding = { kind: "wrong", groups, answer: "", size: 0, explain: () => ({ where: "", summary: "" }) };
  const findings = [...Array<Finding>(caught).fill({ kind: "right", groups }), ...Array<Finding>(missed).fill(wrong)];
  return score({ rubric: [item], scoring }, [{ visibility: "hidden", findings }]).items[0];
}
