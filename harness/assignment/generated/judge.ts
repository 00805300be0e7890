import { cut } from "../../text/cut.ts";
import type { Assignment } from "../assignment.ts";
import { shortDigest } from "../judge.ts";
import { compareIn } from "../lines/case.ts";
import { findingsFor } from "../lines/judge.ts";
import type { Evidence, Finding, Reply, Session } from "../plugin/types.ts";
import { type GeneratedCall, type GeneratedCase, type GeneratedRun, shownInput } from "./cases.ts";
import { areEqualValues, readValue, showValue, type Value, writeValue } from "./value.ts";

const WHERE = "a generated case";
const LONGEST_VALUE = 400;
const RIGHT: Finding = { kind: "right", groups: [] };

/** One finding for each case. Calls are sent together, and programs are run in turn. */
export async function runGenerated(
  cases: readonly GeneratedCase[],
  student: Session,
  assignment: Assignment,
): Promise<Finding[]> {
  const calls = cases.filter((one) => "call" in one);
  const replies = calls.length > 0 ? await student.ask(calls.map(({ call }) => call)) : [];
  const findings = calls.map((one, i) => judgeCall(one, replies[i] ?? { text: "" }));
  for (const one of cases) {
    if (!("call" in one)) findings.push(judgeRun(one, await student.run(one.invocation), assignment));
  }
  return findings;
}

function judgeRun(
  { part, group, invocation, golden, prompts }: GeneratedRun,
  reply: Reply,
  assignment: Assignment,
): Finding {
  const compare = compareIn(assignment, group);
  const all = findingsFor({ name: WHERE, part, group, compare, invocation, golden, effects: { prompts }, reply });
  const wrong = all.find((finding) => finding.kind === "wrong");
  return wrong
    ? { ...wrong, answer: reply.fault?.kind ?? shortDigest(reply.text), groups: [], traits: undefined }
    : RIGHT;
}

/** A driver replies with the result, and then the arguments as the call left them. */
export function answerIn({ text }: Reply, isInPlace = false): Value {
  return readValue(text).items?.[Number(isInPlace)] ?? { kind: "other", text: "unknown" };
}

function judgeCall(one: GeneratedCall, reply: Reply): Finding {
  const { fault } = reply;
  if (!fault && !one.isInPlace && reply.text.startsWith(`answer#2 ${one.answer} `)) return RIGHT;
  const [expected, actual] = [readValue(one.answer), answerIn(reply, one.isInPlace)];
  if (!fault && areEqualValues(expected, actual)) return RIGHT;
  const explain = (): Evidence => {
    const shown = (value: Value): string =>
      cut((one.isInPlace && value.items ? value.items : [value]).map(showValue).join(", "), LONGEST_VALUE);
    const due = `${shownInput(one)} should ${one.isInPlace ? "leave its arguments as" : "return"} ${shown(expected)}`;
    return { where: WHERE, summary: fault ? `${due}, but did not finish.` : `${due}, not ${shown(actual)}.`, fault };
  };
  const answer = fault?.kind ?? shortDigest(writeValue(actual));
  return { kind: "wrong", answer, groups: [], size: one.call.length, explain };
}
