import { pick } from "es-toolkit";
import { listOf } from "../../text/lists.ts";
import type { Evidence, Invocation } from "../plugin/types.ts";
import { slightDifference, tidy, withoutTolerated } from "./compare.ts";
import { type Outcome, outputsOf, type Trace } from "./outcome.ts";
import { asTyped, ENTER, hasPrompts } from "./terminal.ts";

const LONGEST_INPUT = 400;

export const inputOf = ({ args, stdin }: Invocation): string =>
  [args.join(" "), stdin?.trimEnd()].filter(Boolean).join("\n");

const argumentsOf = ({ args }: Invocation): string[] => (args.length > 0 ? [`Arguments: ${args.join(" ")}`] : []);

const typedIn = ({ stdin = "" }: Invocation): string[] => (stdin.trim() ? [`Input:\n${stdin.trimEnd()}`] : []);

export const describeInput = (invocation: Invocation): string =>
  [...argumentsOf(invocation), ...typedIn(invocation)].join("\n");

export function evidenceOf(trace: Trace, outcome: Outcome): Evidence {
  const about = { where: trace.name, sketch: sketchOf(trace) };
  switch (outcome.kind) {
    case "fault": {
      const comparison = tidy(trace.reply.text) === "" ? undefined : comparisonOf(trace);
      const summary =
        outcome.fault.kind === "exit" ? "The program should end with exit status 0." : "The program did not finish.";
      return { ...about, summary, comparison, fault: outcome.fault };
    }
    case "status":
      return { ...about, summary: `The program ended with exit status ${outcome.actual}, not ${outcome.expected}.` };
    case "no-file": {
      const written = Object.keys(trace.reply.files ?? {});
      const instead = written.length > 0 ? ` It wrote ${listOf(written)}.` : "";
      return { ...about, summary: `The program did not write the file ${outcome.name}.${instead}` };
    }
    case "file": {
      const { name, expected, actual } = outcome;
      const slight = slightDifference(expected, actual, trace.compare);
      return { ...about, summary: `The file ${name} ${differs(slight)}.`, comparison: { expected, actual } };
    }
    default: {
      const { expected, actual, rules } = outputsOf(trace);
      const slight = slightDifference(expected, actual, rules);
      const compared =
        trace.compare.prompts === "any" ? "The output, without the prompts just before each input," : "The output";
      const summary =
        tidy(trace.reply.text) === "" ? "The program printed nothing." : `${compared} ${differs(slight)}.`;
      return { ...about, summary, comparison: comparisonOf(trace) };
    }
  }
}

const differs = (slight: string | undefined): string => (slight ? `differs only in ${slight}` : "is not as expected");

function sketchOf({ invocation, golden, effects: { prompts }, reply }: Trace): string | undefined {
  const input = inputOf(invocation);
  if (!input || input.length >= LONGEST_INPUT || reply.fault?.kind === "unbuilt") return undefined;
  const files = Object.entries(invocation.files ?? {}).flatMap(([name, text]) =>
    text.length < LONGEST_INPUT ? `The file ${name}:\n${tidy(text)}` : [],
  );
  const typed = prompts
    ? [`Expected run (${ENTER} is the Enter key):\n${tidy(asTyped(golden, invocation.stdin ?? "", prompts))}`]
    : typedIn(invocation);
  return [...argumentsOf(invocation), ...files, ...typed].join("\n");
}

/** Includes the typed input lines, if we know when both programs read them. */
function comparisonOf(trace: Trace): Evidence["comparison"] {
  const { golden, effects, reply, invocation, compare } = trace;
  const { typedAt = [] } = reply;
  if (!effects.prompts || !hasPrompts(typedAt) || compare.prompts === "any")
    return pick(outputsOf(trace), ["expected", "actual"]);
  const expected = tidy(asTyped(golden, invocation.stdin ?? "", effects.prompts));
  const actual = tidy(asTyped(reply.text, invocation.stdin ?? "", typedAt));
  return { expected, actual: withoutTolerated(expected, actual, compare) };
}
