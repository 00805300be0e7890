import type { TextSyntax } from "../text-syntax.ts";
import { punctuationFixes } from "./punctuation.ts";

export const C_TEXT: Omit<TextSyntax, "preamble" | "missingFile"> = {
  comment: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,
  literal: /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\.|[^`\\])*`?/,
  commentMark: /\/\/|\/\*|\*\//,
  branch: /\b(?:if|for|while|switch)\b|\s\?\s/,
  lineOfCode: /\)[ \t]*[;{][ \t}]*\r?$/m,
  punctuationFixes,
};
