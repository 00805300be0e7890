import type { CaseFile } from "gradehound";
import type { Situation } from "./engine.ts";
import { eventOf, show } from "./field.ts";
import type { SceneTurn, Square } from "./scene.ts";

export interface Decision {
  closest: Square;
  to: Square;
}

export type Turn = Situation & Decision;

const DOINGS = {
  moved: "moves to",
  stayed: "stays at",
  fence: "hides in the fence at",
  tree: "climbs the tree at",
  ate: "eats the squirrel at",
};

const turnLine = ({ animal, field, from, closest, to }: Turn): string =>
  `${animal} at ${show(from)}, closest ${show(closest)}, ${DOINGS[eventOf(field, from, to)]} ${show(to)}`;

/** One line for each turn, under the number of its round if it has one. */
export const transcriptLines = (turn: Turn, before: Turn | undefined): string =>
  `${turn.round === before?.round ? "" : `Round ${turn.round}\n`}${turnLine(turn)}\n`;

export const writeTranscript = (turns: readonly Turn[]): string =>
  turns.map((turn, i) => transcriptLines(turn, turns[i - 1])).join("");

export function readTranscript(golden: CaseFile): Decision[] {
  return [...golden.text.matchAll(/closest \((-?\d+),(-?\d+)\).* \((\d+),(\d+)\)/g)].map(([, ...numbers]) => {
    const [closestRow = 0, closestCol = 0, row = 0, col = 0] = numbers.map(Number);
    return { closest: [closestRow, closestCol], to: [row, col] };
  });
}

export const sceneTurn = ({ round = 1, animal, field, from, closest, to }: Turn): SceneTurn => ({
  round,
  animal,
  from,
  closest: closest[0] < 0 ? undefined : closest,
  to,
  event: eventOf(field, from, to),
});
