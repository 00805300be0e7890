/**
 * Some cases ask many requests that each stand for a run of its own. Only for speed does one loading of the work answer
 * them all, so work that keeps the first board in a static field must not lose marks when it is given a second.
 */
import { groupBy } from "../../text/group-by.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { faultsOf, isSameReply, type Judged, wasCutOff } from "./case-run.ts";

/** For each part, so many of the largest failing cases are sampled, with so many requests from each. */
const SAMPLED = { cases: 4, requests: 6 };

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
        if (reply && !isSameReply(replies[at], reply)) return true;
      }
    }
  }
  return false;
}
