import type { Effects } from "../judge.ts";
import type { Fault, Reply } from "../plugin/types.ts";
import type { Run } from "./case.ts";
import { areEqual, type Rules, tidy, withoutTolerated } from "./compare.ts";

export interface Trace extends Run {
  golden: string;
  effects: Effects;
  reply: Reply;
}

/** The first way in which a run differs from the reference's. */
export type Outcome =
  | { kind: "right" }
  | { kind: "fault"; fault: Fault }
  | { kind: "output" }
  | { kind: "status"; expected: number; actual: number }
  | { kind: "no-file"; name: string }
  | { kind: "file"; name: string; expected: string; actual: string };

export const rulesOf = ({ compare, effects, golden }: Trace): Rules => ({
  ...compare,
  prompts: effects.prompts?.map((at) => tidy(golden.slice(0, at)).length),
});

/** The output, without the differences that are tolerated. */
export const printedIn = (trace: Trace): string =>
  withoutTolerated(tidy(trace.golden), tidy(trace.reply.text), rulesOf(trace));

export function outcomeOf(trace: Trace): Outcome {
  const { golden, effects, reply, compare, invocation } = trace;
  const { status: expected = 0, files = {} } = effects;
  const { status: actual = 0, fault } = reply;
  const printsRight = areEqual(tidy(golden), tidy(reply.text), rulesOf(trace));
  // An uncaught exception is one way to end with status 1.
  const isExpectedFailure = expected !== 0 && (fault?.kind === "exit" || (actual === expected && printsRight));
  if (fault && !isExpectedFailure) return { kind: "fault", fault };
  if (!printsRight) return { kind: "output" };
  if (actual !== expected) return { kind: "status", expected, actual };
  for (const [name, text] of Object.entries(files)) {
    const written = reply.files?.[name] ?? invocation.files?.[name];
    if (written === undefined) return { kind: "no-file", name };
    const seen = withoutTolerated(tidy(text), tidy(written), compare);
    if (seen !== tidy(text)) return { kind: "file", name, expected: tidy(text), actual: seen };
  }
  return { kind: "right" };
}
