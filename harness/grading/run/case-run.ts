import { isDeepStrictEqual } from "node:util";
import type { Case, Fault, Finding, Reply } from "../../assignment/plugin/types.ts";
import type { SuiteCase } from "../../assignment/suite.ts";
import type { CountedSession } from "../sessions/sessions.ts";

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

export async function runCase(one: Pick<Case<unknown>, "run">, session: CountedSession): Promise<CaseRun> {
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

export interface Judged {
  one: SuiteCase;
  run: CaseRun;
  findings: readonly Finding[];
}

export const isCutOff = ({ kind }: Fault): boolean => ["endless", "timeout", "memory", "output"].includes(kind);

export const signatureOf = ({ kind, place }: Fault): string => `${kind} ${place?.file}:${place?.line}`;

export const wasCutOff = ({ run }: Judged): boolean => faultsOf(run).some(isCutOff);

export function isSameReply(first: Reply | undefined, second: Reply): boolean {
  // With more steps, a runaway prints more, and may meet another limit first.
  if (first?.fault && isCutOff(first.fault)) return second.fault !== undefined && isCutOff(second.fault);
  const seen = ({ text, fault, status, files }: Reply): unknown => [text, fault && signatureOf(fault), status, files];
  return first !== undefined && isDeepStrictEqual(seen(first), seen(second));
}
