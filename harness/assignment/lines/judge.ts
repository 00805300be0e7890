import { omit } from "es-toolkit";
import type { Assignment } from "../assignment.ts";
import { ReferenceFailure } from "../faults.ts";
import { type Effects, isEfficiency, type SuiteJudge, shortDigest } from "../judge.ts";
import type { Finding, Invocation, Reply, Session } from "../plugin/types.ts";
import { type Run, readRun } from "./case.ts";
import { evidenceOf, inputOf } from "./evidence.ts";
import { differencesByLine } from "./line-up.ts";
import { type Outcome, outcomeOf, outputsOf, type Trace } from "./outcome.ts";
import { hasPrompts, mayBeTyped } from "./terminal.ts";

/** The default judge for a program, used when the assignment has no judge plug-in. */
export const lineJudge = (assignment: Assignment): SuiteJudge<Run, Trace> => ({
  extensions: [".in", ".args"],
  read: (file) => readRun(file, assignment),
  record: (run, reference) => record(run, reference(run.part)),
  cases(run, { text: golden }, effects) {
    const given = without(run.invocation, effects.unread);
    const invocation = { ...given, wantsFiles: effects.files !== undefined };
    return [
      {
        part: run.part,
        efficiency: isEfficiency(run.group),
        run: async (student) => ({ ...run, invocation: given, golden, effects, reply: await student.run(invocation) }),
      },
    ];
  },
  judge: (traces) => traces.map(findingsFor),
});

const without = (invocation: Invocation, names?: readonly string[]): Invocation =>
  names ? { ...invocation, files: omit(invocation.files ?? {}, names) } : invocation;

async function record({ name, invocation }: Run, reference: Session): Promise<{ golden: string } & Effects> {
  const run = async (wantsTyping: boolean): Promise<Reply> => {
    const reply = await reference.run({ ...invocation, wantsFiles: true, wantsTyping });
    if (reply.fault && reply.fault.kind !== "exit") throw ReferenceFailure.on(name, reply.fault);
    return reply;
  };
  const { text, status, files = {}, typedAt = [] } = await run(mayBeTyped(invocation.stdin));
  // Run twice to leave out temporary files, whose names differ from run to run.
  const again = Object.keys(files).length > 0 ? (await run(false)).files : {};
  const kept = Object.entries(files).filter(([path]) => again?.[path] !== undefined);
  // A file beside the case may be its expected output. Work that is given that need write nothing.
  const same = kept.flatMap(([path, written]) => (invocation.files?.[path] === written ? path : []));
  const bare = same.length > 0 && (await reference.run({ ...without(invocation, same), wantsFiles: true }));
  const isUnread = bare && bare.text === text && same.every((path) => bare.files?.[path] === files[path]);
  const inGolden = (at: number): number => text.slice(0, at).replaceAll("\r\n", "\n").length;
  return {
    golden: text,
    status,
    files: kept.length > 0 ? Object.fromEntries(kept) : undefined,
    unread: isUnread ? same : undefined,
    prompts: hasPrompts(typedAt) && mayBeTyped(invocation.stdin) ? typedAt.map(inGolden) : undefined,
  };
}

const UNCHARGED: Finding = { kind: "right", groups: [] };
const VOID: Finding = { kind: "void" };

const answerOf = (outcome: Outcome): string =>
  outcome.kind === "output" ? "differs" : shortDigest(JSON.stringify(outcome));

/**
 * The first question is whether the program finished, and the second whether it did all that the reference did. Only
 * one of them counts in the group. Then comes a question for each line, which costs no marks but distinguishes one
 * mistake from another.
 */
export function findingsFor(trace: Trace): Finding[] {
  const { group, invocation } = trace;
  const outputs = outputsOf(trace);
  const [{ expected, actual }, outcome] = [outputs, outcomeOf(trace, outputs)];
  const size = inputOf(invocation).length + expected.length;
  const wrong = (answer: string, groups: string[]): Finding => ({
    kind: "wrong",
    answer,
    groups,
    size,
    explain: () => evidenceOf(trace, outcome),
    traits: () => traitsOf(trace, expected, lines),
  });
  // How much is printed before a fault depends on style, so none of it is judged.
  const lines = differencesByLine(expected, outcome.kind === "output" ? actual : expected);
  if (outcome.kind === "fault") return [wrong(outcome.fault.kind, [group]), VOID, ...lines.map(() => VOID)];
  return [
    UNCHARGED,
    outcome.kind === "right" ? { kind: "right", groups: [group] } : wrong(answerOf(outcome), [group]),
    ...lines.map((instead) => (instead === undefined ? UNCHARGED : wrong(shortDigest(instead), []))),
  ];
}

/**
 * A trait, if all the wrong lines should start with the same word. That says nothing where there is no other line, and
 * misleads where the word starts a prompt. `lines` come from `differencesByLine`.
 */
function traitsOf({ golden, effects }: Trace, expected: string, lines: readonly (string | undefined)[]): string[] {
  const expectedLines = expected.split("\n");
  const prompts = effects.prompts?.map((at) => golden.slice(0, at).split("\n").at(-1)?.trim() ?? "") ?? [];
  const starts = lines.flatMap((instead, place) =>
    instead === undefined ? [] : [/^\s*\p{L}\S*/u.exec(expectedLines[(place - 1) / 2] ?? "")?.[0].trim()],
  );
  const [start] = starts;
  const isTelling = start && expectedLines.length > starts.length && !prompts.some((one) => one.startsWith(start));
  return isTelling && starts.every((other) => other === start)
    ? [`failed case goes wrong only in a line that starts with "${start}"`]
    : [];
}
