/** Tells what a program prints to ask for input from what it prints as results. */

import { escapeRegExp, uniq } from "es-toolkit";
import type { Assignment } from "../assignment.ts";

/** What a program printed, and the length of that at the moment each line of input was read. */
export interface Dialogue {
  text: string;
  typedAt?: readonly number[];
}

const LAST_LINE = /[^\n]*\n?$/;
const ASKS = /[^\n]$|[:?>]\s*$|^\s*(please|enter|type|input|give|choose|select)\b/i;

const turnsOf = ({ text, typedAt = [] }: Dialogue): string[] => typedAt.map((at, i) => text.slice(typedAt[i - 1], at));

/**
 * Nothing before the first read can depend on the input, so all of that is prompt. Before a later read, the last line
 * is: always with `isEveryLast`, and otherwise if it is unfinished or worded as a request.
 */
export function withoutPrompts(dialogue: Dialogue, isEveryLast = false): string {
  const results = turnsOf(dialogue)
    .slice(1)
    .map((turn) => turn.replace(LAST_LINE, (last) => (isEveryLast || ASKS.test(last) ? "" : last)));
  return [...results, dialogue.text.slice(dialogue.typedAt?.at(-1))].join("").replace(/^\s*\n/, "");
}

/** From a program's runs with typed input, infers where it read in others, whose input was all there at once. */
export function readsLike(known: readonly Dialogue[]): (text: string) => number[] | undefined {
  const turns = known.map(turnsOf);
  const openings = uniq(turns.flatMap((some) => some.slice(0, 1)));
  const later = turns.flatMap((some) => some.slice(1)).map((turn) => LAST_LINE.exec(turn)?.[0] ?? "");
  const patterns = later.filter((last) => ASKS.test(last)).map((last) => escapeRegExp(last).replace(/\d+/g, "\\d+"));
  const prompt = new RegExp(uniq(patterns).join("|") || "(?!)", "g");
  return (text) => {
    const first = openings.find((opening) => text.startsWith(opening))?.length;
    if (first === undefined) return undefined;
    return [
      first,
      ...[...text.slice(first).matchAll(prompt)].map(({ 0: found, index }) => first + index + found.length),
    ];
  };
}

export const takesAnyPrompts = ({ kind, compare, rubric }: Assignment): boolean =>
  kind === "program" &&
  [compare, ...rubric.flatMap(({ groups }) => groups.map((group) => group.compare))].some(
    (one) => one?.prompts === "any",
  );
