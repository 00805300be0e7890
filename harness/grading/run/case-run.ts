import type { Case, Fault, Reply } from "../../assignment/plugin/types.ts";
import type { CountedSession } from "../sessions/built-work.ts";

export interface CaseRun {
  /** What the judge keeps. */
  trace: unknown;
  /** What a driver was asked, and all that came back, in batches as it was asked for. */
  requests: (readonly string[])[];
  replies: Reply[][];
  hasInput: boolean;
  /** The most that one request took. */
  steps: number;
}

export async function runCase(one: Case<unknown>, session: CountedSession): Promise<CaseRun> {
  const asked: CaseRun["requests"] = [];
  const replies: Reply[][] = [];
  let hasInput = false;
  const trace = await one.run({
    async ask(requests) {
      const batch = await session.ask(requests);
      asked.push(requests);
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
  return { trace, requests: asked, replies, hasInput, steps: session.steps };
}

export const faultsOf = ({ replies }: CaseRun): Fault[] =>
  replies.flatMap((batch) => batch.filter(({ fault }) => fault)).flatMap(({ fault }) => fault ?? []);
