import type { Evidence, Finding, Reply } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Field } from "./field.ts";
import { answerFor } from "./history.ts";
import { asDouble } from "./lines.ts";
import { type Rule, VOID } from "./verdict.ts";

/** The digits in a word, as in "Proj4", are no number. */
const WHOLE_NUMBERS = /(?<![\w.])-?\d+(?:\.\d+)?/g;
const CHARACTERS_READ = 20_000;

/** Breaking one of these leaves the player's final value as it should be. */
const HARMLESS: readonly Rule[] = ["tree-lines", "position-lines", "value-lines", "other-lines"];

export function lastNumber(output: string): number | undefined {
  const last = output.slice(-CHARACTERS_READ).match(WHOLE_NUMBERS)?.at(-1);
  return last === undefined ? undefined : Number(last);
}

/** A run without -h. Any wording will do, and so will silence. */
export function judgeQuiet(field: Field, finalValue: number, reply: Reply, broken: ReadonlySet<Rule>): Finding[] {
  const size = field.items.length;
  const where = `${field.name}, without -h`;
  const { fault } = reply;
  if (fault) {
    if (broken.has("finishes") && fault.kind !== "unbuilt") return [VOID, VOID];
    const explain = (): Evidence => ({
      where,
      summary: "Your program does not get to its end when -h is left out.",
      fault,
    });
    return [{ kind: "wrong", answer: answerFor(fault), groups: ["quiet"], size, explain }, VOID];
  }

  const unreached = new Set(field.items.map(spotOf).filter((spot) => !field.reached.has(spot)));
  const shown = field.lines
    .read(reply.text.slice(0, CHARACTERS_READ))
    .find((line) => line.kind === "item" && unreached.has(spotOf(line)));
  if (shown && !broken.has("box")) {
    const explain = (): Evidence => ({
      where,
      summary: "Without -h the tree is not printed, but your program shows an item that was never in range.",
      comparison: { expected: "", actual: shown.text },
    });
    return [{ kind: "wrong", answer: "prints the tree", groups: ["quiet"], size, explain }, VOID];
  }
  return [{ kind: "right", groups: ["quiet"] }, judgeFinalValue(field, finalValue, reply, broken)];
}

function judgeFinalValue(field: Field, finalValue: number, reply: Reply, broken: ReadonlySet<Rule>): Finding {
  const printed = lastNumber(reply.text);
  if (printed === undefined || printed === finalValue) return { kind: "right", groups: ["quiet"] };
  if ([...broken].some((rule) => !HARMLESS.includes(rule))) return VOID;
  const explain = (): Evidence => ({
    where: `${field.name}, without -h`,
    summary: "The last number that your program prints should be the player's final value.",
    comparison: { expected: asDouble(finalValue), actual: asDouble(printed) },
  });
  return { kind: "wrong", answer: `ends with ${printed}`, groups: ["quiet"], size: field.items.length, explain };
}
