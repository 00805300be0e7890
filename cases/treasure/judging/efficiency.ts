import type { Evidence, Fault, Finding, Invocation, Reply, Session } from "gradehound";
import type { Field } from "./field.ts";
import { invocation, textsOf } from "./invocation.ts";
import { endsOn } from "./last-number.ts";
import { answerFor, type Rule, VOID } from "./verdict.ts";

/** Returns a function that runs a large case. Only the reply of its last run counts. */
export function largeRun(field: Field, finalValue: number): (student: Pick<Session, "run">) => Promise<Reply> {
  // Only the search is graded. A program may spend its steps on comparing each new item with all the others, or on what
  // it finds. So it gets a second try, with a quarter of the items, none of them in reach, and 4 times the moves.
  const found = new Set(field.finds);
  const kept = field.items.slice(0, field.items.length / 4).filter((item) => !found.has(item));
  const longWalk = {
    treasure: kept.map(({ type, x, y, value }) => `${type} ${x} ${y} ${value}\n`).join(""),
    positions: `${textsOf(field).positions.trimEnd()}\n`.repeat(4),
  };
  const tries = (flags: readonly string[]): [Invocation, Invocation] => [
    invocation(field, flags),
    invocation(field, flags, longWalk),
  ];
  const [quiet, withHistory] = [tries([]), tries(["-h"])];

  return async (student) => {
    const first = await student.run(quiet[0]);
    if (first.fault?.kind === "endless") return student.run(quiet[1]);
    if (first.fault ? answerFor(first.fault) !== "crash" : endsOn(first.text, finalValue)) return first;
    // A program that is silent without -h, or needs the flag, has not yet shown that it searched at all.
    const second = await student.run(withHistory[0]);
    return second.fault?.kind === "endless" ? student.run(withHistory[1]) : second;
  };
}

export function judgeEfficiency(field: Field, fault: Fault | undefined, broken: ReadonlySet<Rule>): Finding {
  if (!fault) return { kind: "right", groups: ["efficiency"] };
  const answer = answerFor(fault);
  if (answer !== "endless" && broken.has("finishes") && fault.kind !== "unbuilt") return VOID;
  const summary =
    answer === "endless"
      ? "On a large field, your program does far more work than a search that skips the branches outside the box."
      : "Your program does not finish on a large field.";
  const explain = (): Evidence => ({ where: field.name, summary, fault });
  return { kind: "wrong", answer, groups: ["efficiency"], size: field.items.length, explain };
}
