import type { CaseFile, Reply } from "gradehound";
import { type Asking, asks } from "./calls.ts";
import { linesOf } from "./fields.ts";
import { type Reported, type Request, readReply, readReported } from "./requests.ts";

/** Students are promised that recursion is safe. */
const DEEPEST = 500;

const ENTRY = /^(-?\d+(?:,-?\d+)* \S+ \S+)(?: depth (\d+))?$/;

/** A heading for each question, and below it the entries of the reference's answer. */
export function writeGolden(requests: readonly Request[], replies: readonly Reply[]): string {
  const lines = requests.flatMap(({ call }, index) => {
    const reply = replies[index];
    const entries = reply && !reply.fault ? readReply(reply.text) : undefined;
    if (!entries)
      return call.line.reject(`the reference failed here. ${reply?.fault?.message ?? "It returned no list."}`);
    if (entries.some((entry) => Number(entry.depth) >= DEEPEST)) {
      call.line.reject(`this tree has more than ${DEEPEST} levels, which students are promised never to meet.`);
    }
    if (call.kind === "entries")
      return [heading(call), ...entries.map((entry) => `${row(entry)} depth ${entry.depth}`)];
    return asks(call) ? [heading(call), ...entries.map(row).sort()] : [];
  });
  return `${lines.join("\n")}\n`;
}

/** The expected entries for each of `questions`. */
export function readGolden(golden: CaseFile, questions: readonly Asking[]): Reported[][] {
  const answers: Reported[][] = [];
  const headings = questions.map(heading);
  const stale = "this golden does not fit its case. Record it again with the golden command.";
  for (const line of linesOf(golden)) {
    const entry = ENTRY.exec(line.text);
    if (line.text === headings[answers.length]) answers.push([]);
    else if (entry && answers.length > 0) answers.at(-1)?.push(readReported(`${entry[1]} ${entry[2] ?? ""}`));
    else line.reject(stale);
  }
  if (answers.length < questions.length) golden.reject(golden.text.trimEnd().split("\n").length, stale);
  return answers;
}

const row = ({ key, id, value }: Reported): string => `  ${key} ${id} ${value}`;

function heading(call: Asking): string {
  if (call.kind === "entries") return `entries of ${call.tree}`;
  if (call.kind === "range") return `range of ${call.tree} from ${call.box.low} to ${call.box.high}`;
  return `sweep of ${call.tree} from ${call.boxes[0]?.low} to ${call.boxes.at(-1)?.high}`;
}
