/** Runs that no golden can check, as in `golden` and `play`. Their output comes from the plain ways of the assignment's plan. */
import { uniq } from "es-toolkit";
import type { Budget } from "../../assignment/budget.ts";
import type { Reply } from "../../assignment/plugin/types.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { type CountedSession, countedSession, type Sessions } from "../sessions/sessions.ts";
import { SHARED_TYPED, type Way } from "../sessions/ways.ts";
import { isSameReply } from "./case-run.ts";
import { planOf } from "./plan.ts";

export type Player = (part: string, budget?: Budget) => CountedSession;

/** Each part has processes of its own, so that a game can go back and forth between them. */
export async function withPlayers<T>(
  builtWork: BuiltWork,
  steps: number,
  use: (player: Player) => Promise<T>,
  onPrint?: (text: string) => void,
): Promise<T> {
  const { first, retries } = planOf(builtWork.assignment);
  const plainWays = uniq([first, ...retries.map(({ way }) => way)]).filter(({ isPlain }) => isPlain);
  const opened = new Map<string, Map<Way, Sessions>>();
  function sessionOf(way: Way, part: string, budget: Budget): CountedSession {
    const own = opened.get(part) ?? new Map<Way, Sessions>();
    const sessions = own.get(way) ?? way.open(builtWork, { flushesEach: true, onPrint });
    opened.set(part, own.set(way, sessions));
    return sessions.session(part, budget);
  }
  try {
    return await use((part, budget = { steps }) =>
      plainWays
        .map((way) => sessionOf(way, part, budget))
        .reduce((piped, typed) => withTyping(piped, typed, sessionOf(SHARED_TYPED, part, budget))),
    );
  } finally {
    await Promise.all([...opened.values()].flatMap((own) => [...own.values()].map((sessions) => sessions.close())));
  }
}

/** With no marks to compare, the better reply is the one with the lesser fault. An exit status may be meant. */
const troubleIn = ({ fault }: Reply): number => (fault ? 2 - Number(fault.kind === "exit") : 0);

/** The plain ways differ only in how input arrives. If typing changes nothing in a runner, that shows where it was read. */
const withTyping = (piped: CountedSession, typed: CountedSession, typedInRunner: CountedSession): CountedSession =>
  countedSession((count) => ({
    async run(invocation) {
      const reply = await piped.run(invocation);
      count(piped.steps);
      if (!invocation.stdin || !(reply.fault || invocation.wantsTyping)) return reply;
      const quick = reply.fault ? undefined : await typedInRunner.run(invocation);
      if (quick && isSameReply(reply, quick) && typedInRunner.steps === piped.steps)
        return { ...reply, typedAt: quick.typedAt };
      const again = await typed.run(invocation);
      count(typed.steps);
      if (troubleIn(again) < troubleIn(reply)) return again;
      return again.text === reply.text ? { ...reply, typedAt: again.typedAt } : reply;
    },
  }));
