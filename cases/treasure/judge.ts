import type { Case, CaseFile, Fault, Finding, Judge, Session } from "gradehound";
import { Charges, type Judged } from "./judging/charges.ts";
import { inspectDesign } from "./judging/design.ts";
import { judgeEfficiency, largeRun } from "./judging/efficiency.ts";
import { extraCreditClaims } from "./judging/extra-credit.ts";
import { type Field, readField } from "./judging/field.ts";
import { HistoryCase } from "./judging/history.ts";
import { invocation } from "./judging/invocation.ts";
import { SecondChance } from "./judging/last-newline.ts";
import { endsOn, lastNumber } from "./judging/last-number.ts";
import { judgeQuiet, type QuietRun, runQuietly } from "./judging/quiet.ts";

const PART = "game";
const DEEPEST_TREE = 500;

/** What these cases test shows in the printed tree, so a final value says nothing of it. */
const TREE_TOPICS = ["ties", "shared"];

/** After these faults, a run without -h would be slow or pointless. */
const FINAL_FAULTS: readonly (Fault["kind"] | undefined)[] = ["timeout", "memory", "unbuilt", "not-run"];

type Trace =
  | ({ kind: "history" } & Judged)
  | { kind: "quiet"; field: Field; finalValue: number; run: QuietRun }
  | { kind: "large"; field: Field; fault?: Fault };

const isQuiet = ({ topic }: Field): boolean => topic === "quiet" || topic === "large";

async function record(field: Field, reference: (part: string) => Session): Promise<string> {
  const { text, fault } = await reference(PART).run(invocation(field, isQuiet(field) ? [] : ["-h"]));
  if (fault) field.treasureFile.reject(1, `the reference fails on this case. ${fault.message}`);
  if (text.includes("  ".repeat(DEEPEST_TREE + 1))) {
    field.treasureFile.reject(1, `a case may not hold a tree over ${DEEPEST_TREE} deep, because that is not graded.`);
  }
  return text;
}

function historyCase(field: Field, golden: CaseFile): Case<Trace> {
  const history = new HistoryCase(field, golden.text);
  const [withHistory, quiet] = [invocation(field, ["-h"]), invocation(field, [])];
  const finalValue = field.moves.at(-1)?.value ?? 0;
  const valueCanTell = finalValue !== 0 && !TREE_TOPICS.includes(field.topic);
  return {
    part: PART,
    async run(student) {
      const program = new SecondChance(field, student);
      const reply = await program.run(withHistory);
      const trace = {
        kind: "history",
        field,
        ...history.judge(reply),
        newlineFailure: program.newlineFailure,
      } as const;
      if (!trace.isCutShort || !valueCanTell || FINAL_FAULTS.includes(reply.fault?.kind)) return trace;
      // A bug in printing the history can hide a game that is played correctly.
      const { text, fault } = await student.run(quiet);
      return !fault && endsOn(text, finalValue) ? { ...trace, ...history.judge(reply, true) } : trace;
    },
  };
}

function caseFor(field: Field, golden: CaseFile): Case<Trace> {
  if (!isQuiet(field)) return historyCase(field, golden);
  const finalValue = lastNumber(golden.text)?.readings[0] ?? golden.reject(1, "the player's final value is missing.");
  if (field.topic === "large") {
    const run = largeRun(field, finalValue);
    return {
      part: PART,
      efficiency: true,
      run: async (student) => ({ kind: "large", field, fault: (await run(new SecondChance(field, student))).fault }),
    };
  }
  return {
    part: PART,
    run: async (student) => ({
      kind: "quiet",
      field,
      finalValue,
      run: await runQuietly(field, new SecondChance(field, student)),
    }),
  };
}

function judge(traces: readonly Trace[]): Finding[][] {
  const charges = new Charges(traces.filter((trace) => trace.kind === "history"));
  return traces.map((trace) => {
    if (trace.kind === "history") return charges.findings(trace);
    if (trace.kind === "quiet") return judgeQuiet(trace.field, trace.finalValue, trace.run, charges.broken);
    return [judgeEfficiency(trace.field, trace.fault, charges.broken)];
  });
}

export default {
  extensions: [".treasure"],
  read: readField,
  record,
  cases: (field, golden) => [caseFor(field, golden)],
  judge,
  inspect(source) {
    const { findings, remarks } = inspectDesign(source);
    return { findings, remarks: [...remarks, ...extraCreditClaims(source.documents.README ?? "")] };
  },
} satisfies Judge<Field, Trace>;
