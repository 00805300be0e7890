/** Code as a list of words and signs, without its layout and its comments. */
import { sum } from "es-toolkit";
import type { TextSyntax } from "../../../languages/text-syntax.ts";
import { oncePer } from "../../../text/once-per.ts";

const wordPattern = oncePer(
  ({ comment, literal }: TextSyntax) =>
    new RegExp(`(${comment.source})|${literal.source}|[\\w$\\x80-\\uffff]+|\\S`, "g"),
);

export const wordsOf = (code: string, syntax: TextSyntax): string[] =>
  [...code.matchAll(wordPattern(syntax))].flatMap(([word, comment]) => (comment === undefined ? word : []));

/** With other names for its variables, also where a literal has them in braces. */
export function renamed(code: string, names: ReadonlyMap<string, string>, syntax: TextSyntax): string {
  const inCode = (piece: string): string =>
    piece.replace(wordPattern(syntax), (word, comment: string | undefined, ...rest: unknown[]) => {
      if (comment !== undefined) return word;
      if (!/^[\w$]/.test(word)) return word.replace(/(?<=\{)[^}]+(?=\})/g, inCode);
      const at = rest.find((one) => typeof one === "number") ?? 0;
      return (piece[at - 1] !== "." && names.get(word)) || word;
    });
  return inCode(code);
}

export type Bag = Map<string, number>;

export const bagOf = (words: readonly string[]): Bag => {
  const bag: Bag = new Map();
  for (const word of words) bag.set(word, (bag.get(word) ?? 0) + 1);
  return bag;
};

/** Each word with the next. */
export const pairsOf = (words: readonly string[]): Bag => bagOf(words.map((word, i) => `${word} ${words[i + 1]}`));

/** From 0 to 1. */
export function likeness(one: Bag, other: Bag): number {
  const shared = sum([...one].map(([word, count]) => Math.min(count, other.get(word) ?? 0)));
  return (2 * shared) / (sum([...one.values(), ...other.values()]) || 1);
}
