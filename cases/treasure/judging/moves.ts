import type { Evidence } from "gradehound";
import { asDouble, spotOf } from "../engine.ts";
import type { Field } from "./field.ts";
import { forms } from "./lines.ts";
import { boxOf, cornersAround } from "./position-reader.ts";
import type { Step, Transcript } from "./transcript.ts";
import { right, type Verdict, VOID, wrong } from "./verdict.ts";
import { evidenceAt, type Visit } from "./visits.ts";

export function judgeStart(field: Field, { start }: Transcript): Verdict {
  if (start?.value === 0) return right("running-value");
  return wrong(start ? "running-value" : "value-lines", start ? `starts at ${start.value}` : "no value", () => ({
    where: `${field.name}, before the first position`,
    summary: "Your program should print the player's starting value, which is zero.",
    comparison: { expected: forms.value(0), actual: start?.text ?? "" },
  }));
}

/** Two questions on the line that opens a step: the player's place, and the corners of the box. */
export function judgePosition(field: Field, visit: Visit): [Verdict, Verdict] {
  const [expected, actual] = [visit.expected.position, visit.actual.position];
  if (!expected) return [VOID, VOID];
  const comparison = { expected: expected.text, actual: actual?.text ?? "" };
  const explain = (summary: string) => (): Evidence => evidenceAt(field, visit, summary, comparison);
  if (!actual) {
    return [
      right("positions"),
      wrong("position-lines", "no line", explain("Your program has no line for this position.")),
    ];
  }
  const spot = spotOf(actual);
  if (spot !== spotOf(expected)) {
    return [wrong("positions", `at ${spot}`, explain(`Your program puts the player at ${spot}.`)), VOID];
  }
  const { corners = cornersAround(expected) } = actual;
  if (String(corners) === String(cornersAround(expected))) return [right("positions"), right("positions")];
  // The box's size is a rule of the search. That it lies around the player is a rule of the walk.
  const { low, high } = boxOf(actual);
  const isCentred = low.x + high.x === 2 * expected.x && low.y + high.y === 2 * expected.y;
  const summary = "The corners of the box that your program prints are wrong.";
  return [right("positions"), wrong("positions", `box ${corners}`, explain(summary), isCentred ? ["box"] : [])];
}

/** The value is checked against the program's own previous value and items, so a wrong find costs marks only once. */
export function judgeValue(field: Field, visit: Visit): Verdict {
  const { expected, actual, valueBefore } = visit;
  if (!actual.value) {
    const comparison = { expected: forms.value(expected.value?.value ?? 0), actual: "" };
    const summary = "Your program does not print the player's value after this position.";
    return wrong("value-lines", "no value", () => evidenceAt(field, visit, summary, comparison));
  }
  const { value, readings } = actual.value;
  if (readings.some((reading) => reading === expected.value?.value)) return right("running-value");
  if (valueBefore === undefined || Number.isNaN(valueBefore)) return VOID;
  const change = value - valueBefore;
  if (change === worthOf(actual) || change === worthOf(expected)) return right("running-value");
  if (contentsOf(actual) !== contentsOf(expected)) return VOID;

  const due = valueBefore + worthOf(actual);
  const summary =
    `The player had ${asDouble(valueBefore)}, and the items that your program lists here ` +
    `are worth ${asDouble(worthOf(actual))}. That makes ${asDouble(due)}, not ${asDouble(value)}.`;
  const comparison = { expected: forms.value(due), actual: actual.value.text };
  return wrong("running-value", `changes by ${change}`, () => evidenceAt(field, visit, summary, comparison));
}

const worthOf = (step: Step): number => step.items.reduce((sum, item) => sum + item.value, 0);

const contentsOf = (step: Step): string =>
  step.items
    .map((item) => `${spotOf(item)}=${item.value}`)
    .sort()
    .join(" ");
