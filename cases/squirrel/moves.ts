import { same } from "./field.ts";
import type { Animal, Square } from "./scene.ts";

export interface Move {
  name: string;
  arrow: string;
  step: Square;
}

/** Clockwise, as the README lists them. */
export const MOVES: readonly Move[] = [
  { name: "DOWN_LEFT", arrow: "↙", step: [1, -1] },
  { name: "LEFT", arrow: "←", step: [0, -1] },
  { name: "UP_LEFT", arrow: "↖", step: [-1, -1] },
  { name: "UP", arrow: "↑", step: [-1, 0] },
  { name: "UP_RIGHT", arrow: "↗", step: [-1, 1] },
  { name: "RIGHT", arrow: "→", step: [0, 1] },
  { name: "DOWN_RIGHT", arrow: "↘", step: [1, 1] },
  { name: "DOWN", arrow: "↓", step: [1, 0] },
];

export const NO_MOVE: Move = { name: "NO_MOVE", arrow: "·", step: [0, 0] };

export const ALL_MOVES: readonly Move[] = [...MOVES, NO_MOVE];

/** Undefined for a leap of more than one square. */
export const moveBy = (step: Square): Move | undefined => ALL_MOVES.find((move) => same(move.step, step));

/** A terrier heads toward an opponent at this offset, and a squirrel away from it. */
export function plannedStep(animal: Animal, [rows, cols]: Square): Square {
  const sense = animal === "Terrier" ? 1 : -1;
  return [sense * Math.sign(rows), sense * Math.sign(cols)];
}

/** The moves that an animal tries, in their order. */
export function movesFrom(planned: Square): Move[] {
  const first = MOVES.findIndex((move) => same(move.step, planned));
  return [...new Set([...MOVES.slice(first), ...MOVES.slice(0, 1)])];
}
