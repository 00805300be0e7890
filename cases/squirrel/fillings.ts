/** The ways in which a sweep fills an animal's neighbouring squares. Each lists the steps that are blocked. */
import { same } from "./field.ts";
import { movesFrom } from "./moves.ts";
import type { Square } from "./scene.ts";

/** In the order of binary numbers, whose lowest digit is the first step. */
export const everyFilling = (steps: readonly Square[]): Square[][] =>
  Array.from({ length: 2 ** steps.length }, (_, digits) => steps.filter((_step, i) => (digits >> i) & 1));

/**
 * The right move depends only on how many moves of the list are blocked before one is free. Each such number comes up,
 * about as often as among all the fillings, so that it weighs as much in the marks. The other squares matter only to
 * code that looks at the wrong one. They are all free, all blocked, and filled in each way whose checksum is 0.
 */
export function aQuarterOfFillings(steps: readonly Square[], planned: Square): Square[][] {
  const listed = movesFrom(planned).flatMap((move) => steps.filter((step) => same(step, move.step)));
  return everyFilling(steps).filter((filled) => {
    const firstFree = listed.findIndex((step) => !filled.includes(step));
    const tried = firstFree < 0 ? listed : listed.slice(0, firstFree + 1);
    const others = steps.filter((step) => !tried.includes(step)).map((step) => filled.includes(step));
    const checksum = others.reduce((sum, isFilled, i) => (isFilled ? sum ^ ((i % 3) + 1) : sum), 0);
    return checksum === 0 || !others.includes(false);
  });
}
