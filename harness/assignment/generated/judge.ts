import { cut } from "../../text/cut.ts";
import type { Assignment } from "../assignment.ts";
import { shortDigest } from "../judge.ts";
import { compareIn } from "../lines/case.ts";
import { describeInput } from "../lines/evidence.ts";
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
  if (!wrong) return RIGHT;
  // The comparison has no typed lines in it, so the input is shown by itself.
  const explain = (): Evidence => ({ ...wrong.explain(), sketch: describeInput(invocation) });
  const { comparison, fault } = /\d\.\d/.test(golden) ? wrong.explain() : { comparison: undefined, fault: undefined };
  if (comparison && !fault && differsByRounding(comparison.expected, comparison.actual)) return RIGHT;
  return { kind: "wrong", answer: reply.fault?.kind ?? shortDigest(reply.text), groups: [], size: wrong.size, explain };
}

/** Languages round a tie in different ways, and an instructor avoids ties where a generator does not. */
function differsByRounding(expected: string, actual: string): boolean {
  const [due = [], given = []] = [expected, actual].map((text) => text.split(/(-?\d+\.\d+)/));
  const inLastDigits = (number = ""): number => Number(number.replace(".", ""));
  const placesOf = (number = ""): number => number.length - number.indexOf(".");
  const isNear = (piece: string, i: number): boolean =>
    i % 2 === 1 &&
    placesOf(piece) === placesOf(given[i]) &&
    Math.abs(inLastDigits(piece) - inLastDigits(given[i])) <= 1;
  return due.length === given.length && due.every((piece, i) => piece === given[i] || isNear(piece, i));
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
