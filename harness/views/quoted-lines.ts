import type { Quotation } from "../assignment/plugin/types.ts";

/** A line with no number stands for lines that are left out. */
export interface QuotedLine {
  line?: number;
  text: string;
}

/** Numbers the lines, and removes the indentation that they all share. */
export function quotedLines(passages: Quotation["passages"]): QuotedLine[] {
  const lines = passages.flatMap(({ line, text }) => text.split("\n").map((one, i) => ({ line: line + i, text: one })));
  const margin = Math.min(...lines.filter(({ text }) => text).map(({ text }) => text.search(/\S/)));
  return lines.flatMap(({ line, text }, i): QuotedLine[] => {
    const follows = line === (lines[i - 1]?.line ?? line - 1) + 1;
    return [...(follows ? [] : [{ text: "" }]), { line, text: text.slice(margin) }];
  });
}
