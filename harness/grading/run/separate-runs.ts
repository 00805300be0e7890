/**
 * Where each request stands for a run of its own, it is only for speed that one loading of the work answers them all.
 * So work that keeps the first board in a static field is right, and must not be marked down for meeting a second.
 */
import type { SuiteCase } from "../../assignment/suite.ts";
import { groupBy } from "../../text/group-by.ts";
import type { BuiltWork, Sessions } from "../sessions/built-work.ts";
import { withRunner } from "../sessions/runner-sessions.ts";
import { type CaseRun, faultsOf, runCase } from "./case-run.ts";
import { isSame, type Judged, wasCutOff } from "./confirm.ts";

/** For each part, so many of the largest failing cases are sampled, with so many requests from each. */
const SAMPLED = { cases: 4, requests: 6 };
/** Loading the work hundreds of times is our doing. */
const MORE_TIME = 10;

const sizeOf = ({ run }: Judged): number => run.requests.reduce((sum, { length }) => sum + length, 0);

/** Whether a request of a failing case gets another reply from work that has been asked nothing before. */
export async function keepsEarlierRequests(judged: readonly Judged[], sessions: Sessions): Promise<boolean> {
  const failing = judged.filter(
    ({ one, findings }) => one.separateRuns && findings.some(({ kind }) => kind === "wrong"),
  );
  const hadToBeEnded = ({ run }: Judged): boolean =>
    faultsOf(run).some(({ kind }) => kind === "timeout" || kind === "not-run");
  if (failing.length === 0 || judged.some(hadToBeEnded)) return false;
  for (const ofPart of groupBy(
    failing.filter((one) => !wasCutOff(one)),
    ({ one }) => one.part,
  ).values()) {
    for (const { one, run } of ofPart.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, SAMPLED.cases)) {
      const [requests, replies] = [run.requests.flat(), run.replies.flat()];
      for (let at = requests.length - 1; at > 0; at -= Math.ceil(requests.length / SAMPLED.requests)) {
        const [reply] = await sessions.session(one.part, one.budget).ask(requests.slice(at, at + 1));
        if (reply && !isSame(replies[at], reply)) return true;
      }
    }
  }
  return false;
}

/** Runs those of the cases that ask for it with the work loaded afresh for each request. */
export async function runSeparately(
  builtWork: BuiltWork,
  cases: readonly SuiteCase[],
): Promise<Map<SuiteCase, CaseRun>> {
  const { assignment } = builtWork;
  const limits = { ...assignment.limits, seconds: MORE_TIME * assignment.limits.seconds };
  const runs = new Map<SuiteCase, CaseRun>();
  const runRest = async (sessions: Sessions): Promise<void> => {
    for (const one of cases.filter((each) => each.separateRuns && !runs.has(each)))
      runs.set(one, await runCase(one, sessions.session(one.part, one.budget)));
  };
  await withRunner({ ...builtWork, assignment: { ...assignment, limits } }, runRest, { forgetsRequests: true });
  return runs;
}
