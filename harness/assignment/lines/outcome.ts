import type { Effects } from "../judge.ts";
import type { Fault, Reply } from "../plugin/types.ts";
import type { Run } from "./case.ts";
import { type Rules, tidy, withoutTolerated } from "./compare.ts";
import { withoutPrompts } from "./prompts.ts";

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

/** The two outputs as they are compared. `actual` is without the differences that are tolerated. */
interface Outputs {
  expected: string;
  actual: string;
  rules: Rules;
}

export function outputsOf({ compare, effects, golden, reply }: Trace): Outputs {
  const compared = (due: string, given: string, rules: Rules): Outputs => {
    const expected = tidy(due);
    return { expected, actual: withoutTolerated(expected, tidy(given), rules), rules };
  };
  const readAt = effects.prompts?.map((at) => tidy(golden.slice(0, at)).length);
  const whole = compared(golden, reply.text, { ...compare, readAt });
  if (compare.prompts !== "any" || whole.expected === whole.actual) return whole;
  const results = withoutPrompts({ text: golden, typedAt: effects.prompts });
  const lenient = compared(results, withoutPrompts(reply, true), compare);
  return lenient.expected === lenient.actual ? lenient : compared(results, withoutPrompts(reply), compare);
}

export function outcomeOf(trace: Trace, outputs: Outputs): Outcome {
  const { effects, reply, compare, invocation } = trace;
  const { status: expected = 0, files = {} } = effects;
  const { status: actual = 0, fault } = reply;
  const printsRight = outputs.expected === outputs.actual;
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
