import type { Budget } from "../../assignment/budget.ts";
import type { Reply } from "../../assignment/plugin/types.ts";
import type { BuiltWork, CountedSession, Sessions } from "../sessions/built-work.ts";
import { plainRuns } from "../sessions/plain-run.ts";
import { RunnerSessions } from "../sessions/runner-sessions.ts";
import { TestSessions } from "../sessions/test-sessions.ts";

export type Player = (part: string, budget?: Budget) => CountedSession;

/**
 * For runs that no golden can check, so nothing is imitated. Each part of a module has a runner of its own, so that
 * a game can go back and forth between them.
 */
export async function withPlayers<T>(
  builtWork: BuiltWork,
  steps: number,
  use: (player: Player) => Promise<T>,
  onPrint?: (text: string) => void,
): Promise<T> {
  const runners = new Map<string, Sessions>();
  const open = (): Sessions =>
    builtWork.assignment.kind === "tests"
      ? new TestSessions(builtWork)
      : new RunnerSessions(builtWork, { flushesEach: true, isPlain: true, onPrint });
  try {
    return await use((part, budget = { steps }) => {
      if (builtWork.assignment.kind === "program") return programSession(builtWork, part, budget);
      const sessions = runners.get(part) ?? open();
      runners.set(part, sessions);
      return sessions.session(part, budget);
    });
  } finally {
    await Promise.all([...runners.values()].map((sessions) => sessions.close()));
  }
}

/** An exit status may be meant. */
const troubleIn = ({ fault }: Reply): number => (fault ? 2 - Number(fault.kind === "exit") : 0);

/** A program that fails on piped input is tried on typed input. */
function programSession(builtWork: BuiltWork, part: string, budget: Budget): CountedSession {
  const piped = plainRuns(builtWork, "piped").session(part, budget);
  const typed = plainRuns(builtWork, "typed").session(part, budget);
  return {
    get steps() {
      return Math.max(piped.steps, typed.steps);
    },
    ask: piped.ask,
    async run(invocation) {
      const reply = await piped.run(invocation);
      if (!invocation.stdin || !(reply.fault || invocation.wantsTyping)) return reply;
      const second = await typed.run(invocation);
      if (troubleIn(second) < troubleIn(reply)) return second;
      return second.text === reply.text ? { ...reply, typedAt: second.typedAt } : reply;
    },
  };
}
