/** A program's input as a value: its arguments, and its lines of words. */
import type { Invocation } from "../plugin/types.ts";
import { type Collection, scalarsIn, type Value } from "./value.ts";

const wordOf = (text: string): Value => ({
  kind: /^(0|-?[1-9]\d{0,14})$/.test(text) ? "int" : /^-?\d{1,9}\.\d{1,6}$/.test(text) ? "float" : "str",
  text,
});

/** A line with unusual spacing is one word, so that its spacing is kept. */
export const linesOf = ({ args, stdin }: Invocation): Collection[] => [
  { kind: "line", items: args.map(wordOf) },
  ...(stdin ? stdin.replace(/\n+$/, "").split("\n") : []).map((line) => ({
    kind: "line",
    items: (/^\S+( \S+)*$/.test(line) ? line.split(" ") : [line]).map(wordOf),
  })),
];

/** The lines may have been grouped in any way, and so may their words. */
export function invocationOf(value: Value): Invocation {
  const linesIn = (one: Value): string[][] =>
    one.kind === "line" ? [scalarsIn(one).map(({ text }) => text)] : (one.items ?? []).flatMap(linesIn);
  const [args = [], ...lines] = linesIn(value);
  return { args, stdin: lines.map((words) => `${words.join(" ")}\n`).join("") };
}
