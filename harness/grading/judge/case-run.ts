import type { Fault, Reply } from "../../assignment/plugin/types.ts";
import type { SuiteCase } from "../../assignment/suite.ts";
import type { Sessions } from "../run/built-work.ts";

export interface CaseRun {
  /** What the judge keeps. */
  trace: unknown;
  /** All that came back, in batches as it was asked for. */
  replies: Reply[][];
  hasInput: boolean;
}

export async function runCase(one: SuiteCase, sessions: Sessions, isEnlarged: boolean): Promise<CaseRun> {
  const session = sessions.session(one.part, { ...one.budget, isEnlarged });
  const replies: Reply[][] = [];
  let hasInput = false;
  const trace = await one.run({
    async ask(requests) {
      const batch = await session.ask(requests);
      replies.push(batch);
      return batch;
    },
    async run(invocation) {
      hasInput ||= Boolean(invocation.stdin);
      const reply = await session.run(invocation);
      replies.push([reply]);
      return reply;
    },
  });
  return { trace, replies, hasInput };
}

export const faultsOf = ({ replies }: CaseRun): Fault[] =>
  replies.flatMap((batch) => batch.filter(({ fault }) => fault)).flatMap(({ fault }) => fault ?? []);
