import type { Evidence, Fault, Finding, Invocation, Reply, Session } from "gradehound";
import type { Field } from "./field.ts";
import { invocation, textsOf } from "./invocation.ts";
import { endsOn } from "./quiet.ts";
import { answerFor, type Rule, VOID } from "./verdict.ts";

/** Returns what runs a large case. The reply that counts is that of its last run. */
export function largeRun(field: Field, finalValue: number): (student: Pick<Session, "run">) => Promise<Reply> {
  // Only the search is graded. A program that compares each new item with all the others spends its steps before the
  // first move, so it gets a second try: a quarter of the items, which load 16 times as fast, and 3 times the moves.
  const { treasure, positions } = textsOf(field);
  const lines = treasure.split("\n");
  const longWalk = {
    treasure: `${lines.slice(0, lines.length / 4).join("\n")}\n`,
    positions: `${positions.trimEnd()}\n`.repeat(3),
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
      : "Your program does not get through a large field.";
  const explain = (): Evidence => ({ where: field.name, summary, fault });
  return { kind: "wrong", answer, groups: ["efficiency"], size: field.items.length, explain };
}
