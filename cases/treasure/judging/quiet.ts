import type { Evidence, Finding, Reply, Session } from "gradehound";
import { asDouble, spotOf } from "../engine.ts";
import type { Field } from "./field.ts";
import { invocation } from "./invocation.ts";
import { CHARACTERS_READ, lastNumber } from "./last-number.ts";
import type { Line } from "./lines.ts";
import { readTranscript } from "./transcript.ts";
import { answerFor, type Rule, VOID } from "./verdict.ts";

/** Breaking one of these leaves the player's final value as it should be. */
const HARMLESS: readonly Rule[] = [
  "tree-lines",
  "position-lines",
  "value-lines",
  "other-lines",
  "indents",
  "white-space",
];

export interface QuietRun {
  reply: Reply;
  /** A line that gives the tree away: it shows an item that the player never had in range. */
  treeLine?: Line;
}

export async function runQuietly(field: Field, student: Pick<Session, "run">): Promise<QuietRun> {
  const reply = await student.run(invocation(field, []));
  const unreached = new Set(field.items.map(spotOf));
  for (const item of field.finds) unreached.delete(spotOf(item));
  const lines = field.lines.read(reply.text.slice(0, CHARACTERS_READ));
  const firstUnreached = (): Line | undefined =>
    lines.find((line) => line.kind === "item" && unreached.has(spotOf(line)));
  if (reply.fault || !firstUnreached()) return { reply };

  // An item that the program takes to be in range is a mistake of its search, and is charged there.
  const { text } = await student.run(invocation(field, ["-h"]));
  const { steps } = readTranscript(field, text.slice(0, CHARACTERS_READ));
  for (const item of steps.flatMap((step) => step.items)) unreached.delete(spotOf(item));
  return { reply, treeLine: firstUnreached() };
}

/** A run without -h. The program may print anything, or nothing. */
export function judgeQuiet(
  field: Field,
  finalValue: number,
  { reply, treeLine }: QuietRun,
  broken: ReadonlySet<Rule>,
): Finding[] {
  const size = field.items.length;
  const where = `${field.name}, without -h`;
  const { fault } = reply;
  if (fault) {
    if (broken.has("finishes") && fault.kind !== "unbuilt") return [VOID, VOID];
    const explain = (): Evidence => ({
      where,
      summary: "Your program does not finish when -h is left out.",
      fault,
    });
    return [{ kind: "wrong", answer: answerFor(fault), groups: ["quiet"], size, explain }, VOID];
  }

  if (treeLine) {
    const explain = (): Evidence => ({
      where,
      summary: "Without -h the tree is not printed, but your program shows an item that was never in range.",
      comparison: { expected: "", actual: treeLine.text },
    });
    return [{ kind: "wrong", answer: "prints the tree", groups: ["quiet"], size, explain }, VOID];
  }
  return [{ kind: "right", groups: ["quiet"] }, judgeFinalValue(field, finalValue, reply, broken)];
}

function judgeFinalValue(field: Field, finalValue: number, reply: Reply, broken: ReadonlySet<Rule>): Finding {
  const printed = lastNumber(reply.text);
  if (!printed || printed.readings.includes(finalValue)) return { kind: "right", groups: ["quiet"] };
  if ([...broken].some((rule) => !HARMLESS.includes(rule))) return VOID;
  const explain = (): Evidence => ({
    where: `${field.name}, without -h`,
    summary: "The last number that your program prints should be the player's final value.",
    comparison: { expected: asDouble(finalValue), actual: printed.line },
  });
  return {
    kind: "wrong",
    answer: `ends with ${printed.readings[0]}`,
    groups: ["quiet"],
    size: field.items.length,
    explain,
  };
}
