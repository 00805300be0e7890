/** Tells what a program prints to ask for input from what it prints as results. */

import { escapeRegExp, uniq } from "es-toolkit";
import type { Assignment } from "../assignment.ts";

/** What a program printed, and the length of that at the moment each line of input was read. */
export interface Dialogue {
  text: string;
  typedAt?: readonly number[];
}

const LAST_LINE = /(?<![^\n])[^\n]*\n?$/;
const ASKS = /[^\n]$|[:?>]\s*$|^\s*(please|enter|type|input|give|choose|select)\b/i;

const turnsOf = ({ text, typedAt = [] }: Dialogue): string[] => typedAt.map((at, i) => text.slice(typedAt[i - 1], at));

function withoutRequests(turn: string): string {
  const lines = turn.split(/(?<=\n)/);
  return lines.slice(0, lines.findLastIndex((line) => !ASKS.test(line)) + 1).join("");
}

/**
 * Nothing before the first read can depend on the input, so all of that is prompt. Before a later read, so are the last
 * lines that are unfinished or worded as a request, and with `isEveryLast` the very last whatever it says.
 */
export function withoutPrompts(dialogue: Dialogue, isEveryLast = false): string {
  const results = turnsOf(dialogue)
    .slice(1)
    .map((turn) => withoutRequests(isEveryLast ? turn.replace(LAST_LINE, "") : turn));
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
