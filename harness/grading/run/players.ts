/** Runs that no golden can check, as in `golden` and `play`. They take only the plain ways of the assignment's plan. */
import type { Budget } from "../../assignment/budget.ts";
import type { Reply } from "../../assignment/plugin/types.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { type CountedSession, countedSession, type Sessions } from "../sessions/sessions.ts";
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
  const ways = [first, ...retries.map(({ way }) => way)].filter(({ isPlain }) => isPlain);
  const opened = new Map<string, Sessions[]>();
  try {
    return await use((part, budget = { steps }) => {
      const own = opened.get(part) ?? ways.map((way) => way.open(builtWork, { flushesEach: true, onPrint }));
      opened.set(part, own);
      return own.map((sessions) => sessions.session(part, budget)).reduce(withRetry);
    });
  } finally {
    await Promise.all([...opened.values()].flat().map((sessions) => sessions.close()));
  }
}

/** With no marks to compare, the better reply is the one with the lesser fault. An exit status may be meant. */
const troubleIn = ({ fault }: Reply): number => (fault ? 2 - Number(fault.kind === "exit") : 0);

/** The plain ways differ only in how input arrives. */
const withRetry = (first: CountedSession, second: CountedSession): CountedSession =>
  countedSession((count) => ({
    async run(invocation) {
      const reply = await first.run(invocation);
      const again = invocation.stdin && (reply.fault || invocation.wantsTyping) && (await second.run(invocation));
      count(Math.max(first.steps, second.steps));
      if (!again) return reply;
      if (troubleIn(again) < troubleIn(reply)) return again;
      return again.text === reply.text ? { ...reply, typedAt: again.typedAt } : reply;
    },
  }));
