import type { Quotation } from "../assignment/plugin/types.ts";

/** With no number, it stands for lines that are left out. */
export interface QuotedLine {
  line?: number;
  text: string;
}

/** The lines lose the indentation that they all share. */
export function quotedLines(passages: Quotation["passages"]): QuotedLine[] {
  const lines = passages.flatMap(({ line, text }) => text.split("\n").map((one, i) => ({ line: line + i, text: one })));
  const margin = Math.min(...lines.filter(({ text }) => text).map(({ text }) => text.search(/\S/)));
  return lines.flatMap(({ line, text }, i): QuotedLine[] => {
    const follows = line === (lines[i - 1]?.line ?? line - 1) + 1;
    return [...(follows ? [] : [{ text: "" }]), { line, text: text.slice(margin) }];
  });
}
