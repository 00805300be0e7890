import type { Case, CaseFile, Finding, Invocation, Judge, Reply, Session } from "gradehound";
import { Charges, type Judged } from "./judging/charges.ts";
import { inspectDesign } from "./judging/design.ts";
import { extraCreditClaims } from "./judging/extra-credit.ts";
import { type Field, readField } from "./judging/field.ts";
import { answerFor, HistoryCase } from "./judging/history.ts";
import { judgeEfficiency, judgeQuiet, lastNumber } from "./judging/quiet.ts";

const PART = "game";
const DEEPEST_TREE = 500;

type Trace =
  | ({ kind: "history" } & Judged)
  | { kind: "quiet"; field: Field; finalValue: number; reply: Reply }
  | { kind: "large"; field: Field; reply: Reply };

function invocation({ name, topic, treasureFile, positionsFile }: Field, history: boolean): Invocation {
  const [treasure, positions] = [`${name}-treasure.txt`, `${name}-positions.txt`];
  // With copies under the handout's names, a program that hard-codes those fails the "names" cases and no other.
  const copies = { "treasure.txt": treasureFile.text, "positions.txt": positionsFile.text };
  return {
    args: history ? ["-h", treasure, positions] : [treasure, positions],
    files: { [treasure]: treasureFile.text, [positions]: positionsFile.text, ...(topic === "names" ? {} : copies) },
  };
}

const isQuiet = ({ topic }: Field): boolean => topic === "quiet" || topic === "large";

async function record(field: Field, reference: (part: string) => Session): Promise<string> {
  const { text, fault } = await reference(PART).run(invocation(field, !isQuiet(field)));
  if (fault) field.treasureFile.reject(1, `the reference fails on this case. ${fault.message}`);
  if (text.includes("  ".repeat(DEEPEST_TREE + 1))) {
    field.treasureFile.reject(1, `a case may not hold a tree over ${DEEPEST_TREE} deep, because that is not graded.`);
  }
  return text;
}

function caseFor(field: Field, golden: CaseFile): Case<Trace> {
  const withHistory = invocation(field, true);
  if (!isQuiet(field)) {
    const history = new HistoryCase(field, golden.text);
    return {
      part: PART,
      run: async (student) => ({ kind: "history", field, verdicts: history.judge(await student.run(withHistory)) }),
    };
  }
  const withoutHistory = invocation(field, false);
  const finalValue = lastNumber(golden.text) ?? golden.reject(1, "the player's final value is missing.");
  if (field.topic === "quiet") {
    return {
      part: PART,
      run: async (student) => ({ kind: "quiet", field, finalValue, reply: await student.run(withoutHistory) }),
    };
  }
  return {
    part: PART,
    efficiency: true,
    async run(student) {
      const reply = await student.run(withoutHistory);
      // A program that is silent without -h, or needs the flag, has not yet shown that it searched at all.
      const isSettled = reply.fault ? answerFor(reply.fault) !== "crash" : lastNumber(reply.text) === finalValue;
      return { kind: "large", field, reply: isSettled ? reply : await student.run(withHistory) };
    },
  };
}

function judge(traces: readonly Trace[]): Finding[][] {
  const charges = new Charges(traces.filter((trace) => trace.kind === "history"));
  return traces.map((trace) => {
    if (trace.kind === "history") return charges.findings(trace);
    if (trace.kind === "quiet") return judgeQuiet(trace.field, trace.finalValue, trace.reply, charges.broken);
    return [judgeEfficiency(trace.field, trace.reply, charges.broken)];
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
