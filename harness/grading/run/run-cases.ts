/** Puts all the cases to the work in one of the ways. */
import type { SuiteCase } from "../../assignment/suite.ts";
import { groupBy } from "../../text/group-by.ts";
import type { BuiltWork, Game, Sessions } from "../sessions/built-work.ts";
import { type InputKind, plainRuns } from "../sessions/plain-run.ts";
import { withRunner } from "../sessions/runner-sessions.ts";
import { TestSessions } from "../sessions/test-sessions.ts";
import { type CaseRun, runCase } from "./case-run.ts";

/** "shared" puts all the cases to one process, which is quick. The others start a plain process for each. */
type Way = "shared" | SecondWay;
export type SecondWay = "module" | InputKind;

export const runIn = (sessions: Sessions, one: SuiteCase, isEnlarged: boolean): Promise<CaseRun> =>
  runCase(one, sessions.session(one.part, { ...one.budget, isEnlarged }));

/** `atEnd` can still use the process that ran them. */
export async function runAll(
  builtWork: BuiltWork,
  cases: readonly SuiteCase[],
  way: Way,
  atEnd?: (runs: ReadonlyMap<SuiteCase, CaseRun>, sessions: Sessions) => Promise<void>,
): Promise<Map<SuiteCase, CaseRun>> {
  const runs = new Map<SuiteCase, CaseRun>();
  const inOrder = (): typeof runs => new Map([...runs].sort(([a], [b]) => cases.indexOf(a) - cases.indexOf(b)));
  const isTests = builtWork.assignment.kind === "tests";
  const runRest = async (sessions: Sessions): Promise<void> => {
    // A second attempt goes on from the case that was cut off, so no public case ever follows a hidden one.
    for (const batch of inBatches(cases.filter((one) => !runs.has(one)))) {
      const together = await runSideBySide(sessions, batch);
      for (const [i, one] of batch.entries())
        runs.set(one, together?.[i] ?? (await runIn(sessions, one, isTests || way !== "shared")));
    }
    await atEnd?.(inOrder(), sessions);
  };
  if (isTests) {
    const sessions = new TestSessions(builtWork);
    await runRest(sessions).finally(() => sessions.close());
  } else if (way === "shared" || way === "module") await withRunner(builtWork, runRest, { isPlain: way === "module" });
  else await runRest(plainRuns(builtWork, way));
  return inOrder();
}

/**
 * Each case by itself, and then each part's games. By then a runner has seen whether the work keeps state of its own.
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
