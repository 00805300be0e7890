import type { Budget } from "../../assignment/budget.ts";
import type { SuiteCase } from "../../assignment/suite.ts";
import type { Build } from "../../languages/toolchain.ts";
import { groupBy } from "../../text/group-by.ts";
import { type Game, resuming, type Sessions } from "../sessions/sessions.ts";
import type { Way } from "../sessions/ways.ts";
import { type CaseRun, runCase } from "./case-run.ts";

/** `sessions` are of that way. */
export async function runCases(
  cases: readonly SuiteCase[],
  sessions: Sessions,
  { isPlain }: Way,
  build: Build,
): Promise<Map<SuiteCase, CaseRun>> {
  const runs = new Map<SuiteCase, CaseRun>();
  await resuming(sessions, async () => {
    // A second attempt goes on from the case that was cut off, so no public case ever follows a hidden one.
    for (const batch of inBatches(cases.filter((one) => !runs.has(one)))) {
      const together = await runSideBySide(sessions, batch);
      for (const [i, one] of batch.entries()) {
        const budget = isPlain ? { ...one.budget, enlargement: build.enlargement } : firstBudget(one.budget, build);
        runs.set(one, together?.[i] ?? (await runCase(one, sessions.session(one.part, budget))));
      }
    }
  });
  return new Map([...runs].sort(([a], [b]) => cases.indexOf(a) - cases.indexOf(b)));
}

function firstBudget(budget: Budget, { firstShare }: Build): Budget {
  const { steps, multiple = steps } = budget;
  return { ...budget, steps: Math.ceil(Math.max(multiple, steps * firstShare)) };
}

/**
 * Each case by itself, and then each part's games together. By then the runner knows whether the work has shared state.
 * Two parts are not mixed, since what one is asked can give the other's answers away.
 */
const inBatches = (cases: readonly SuiteCase[]): SuiteCase[][] =>
  [...groupBy(cases, ({ visibility }) => visibility).values()].flatMap((some) => [
    ...some.filter(({ sideBySide }) => !sideBySide).map((one) => [one]),
    ...groupBy(
      some.filter(({ sideBySide }) => sideBySide),
      ({ part }) => part,
    ).values(),
  ]);

async function runSideBySide(sessions: Sessions, batch: readonly SuiteCase[]): Promise<CaseRun[] | undefined> {
  const games = batch.map((one): Game<CaseRun> => ({ budget: one.budget, play: (session) => runCase(one, session) }));
  return batch[1] && sessions.sideBySide?.(batch[1].part, games);
}
