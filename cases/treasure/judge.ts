import type { Case, CaseFile, Fault, Finding, Judge, Reply, Session } from "gradehound";
import { Charges, type Judged } from "./judging/charges.ts";
import { inspectDesign } from "./judging/design.ts";
import { judgeEfficiency, largeRun } from "./judging/efficiency.ts";
import { extraCreditClaims } from "./judging/extra-credit.ts";
import { type Field, readField } from "./judging/field.ts";
import { HistoryCase } from "./judging/history.ts";
import { invocation } from "./judging/invocation.ts";
import { SecondChance } from "./judging/last-newline.ts";
import { judgeQuiet, lastNumber } from "./judging/quiet.ts";

const PART = "game";
const DEEPEST_TREE = 500;

type Trace =
  | ({ kind: "history" } & Judged)
  | { kind: "quiet"; field: Field; finalValue: number; reply: Reply }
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

function caseFor(field: Field, golden: CaseFile): Case<Trace> {
  if (!isQuiet(field)) {
    const [history, withHistory] = [new HistoryCase(field, golden.text), invocation(field, ["-h"])];
    return {
      part: PART,
      async run(student) {
        const program = new SecondChance(field, student);
        const reply = await program.run(withHistory);
        return { kind: "history", field, ...history.judge(reply), stumble: program.stumble };
      },
    };
  }
  const finalValue = lastNumber(golden.text)?.readings[0] ?? golden.reject(1, "the player's final value is missing.");
  if (field.topic === "large") {
    const run = largeRun(field, finalValue);
    return {
      part: PART,
      efficiency: true,
      run: async (student) => ({ kind: "large", field, fault: (await run(new SecondChance(field, student))).fault }),
    };
  }
  const quiet = invocation(field, []);
  return {
    part: PART,
    run: async (student) => ({
      kind: "quiet",
      field,
      finalValue,
      reply: await new SecondChance(field, student).run(quiet),
    }),
  };
}

function judge(traces: readonly Trace[]): Finding[][] {
  const charges = new Charges(traces.filter((trace) => trace.kind === "history"));
  return traces.map((trace) => {
    if (trace.kind === "history") return charges.findings(trace);
    if (trace.kind === "quiet") return judgeQuiet(trace.field, trace.finalValue, trace.reply, charges.broken);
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
