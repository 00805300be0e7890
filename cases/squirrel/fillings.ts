/** The ways in which a sweep fills an animal's neighbouring squares. Each lists the steps that are blocked. */
import { same } from "./field.ts";
import { MOVES } from "./moves.ts";
import type { Square } from "./scene.ts";

/** As eight binary digits. Any two digits are both 0, both 1, and unlike in either order, in some pattern. */
const PATTERNS = [0x00, 0x0f, 0x33, 0x55, 0xaa, 0xcc, 0xf0, 0xff];

const placeOf = (step: Square): number => MOVES.findIndex((move) => same(move.step, step));

/** In the order of binary numbers, whose lowest digit is the first step. */
export const everyFilling = (steps: readonly Square[]): Square[][] =>
  Array.from({ length: 2 ** steps.length }, (_, digits) => steps.filter((_step, i) => (digits >> i) & 1));

/**
 * The right move depends only on how many squares are blocked in a row, clockwise from the plan. Each such number
 * comes up. The squares beyond the first free one matter only to code that looks at the wrong square, so they follow
 * a few patterns.
 */
export function fillingsInPairs(steps: readonly Square[], planned: Square): Square[][] {
  const turnTo = (step: Square): number => (placeOf(step) - placeOf(planned) + MOVES.length) % MOVES.length;
  const clockwise = steps.toSorted((a, b) => turnTo(a) - turnTo(b));
  return everyFilling(steps).filter((filled) => {
    const firstFree = clockwise.findIndex((step) => !filled.includes(step));
    const beyond = clockwise.slice(firstFree + 1);
    return PATTERNS.some((pattern) => beyond.every((step, i) => filled.includes(step) === Boolean((pattern >> i) & 1)));
  });
}
