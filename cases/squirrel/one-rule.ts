/** Turns that test one rule each, on square boards, so that each mistake has questions which no other affects. */
import { times } from "gradehound";
import type { Situation } from "./engine.ts";
import { emptyField, OPPONENT, plus, SYMBOL, withCell } from "./field.ts";
import { euclidean, MEASURES } from "./measures.ts";
import { MOVES } from "./moves.ts";
import type { Animal, Square } from "./scene.ts";

type Thing = readonly [symbol: string, offset: Square];

const STEPS = MOVES.map(({ step }) => step);
/** Leaves out DOWN_LEFT and DOWN, which also test the end of the list. */
const PLAIN_STEPS = STEPS.slice(1, -1);
const QUARTERS = STEPS.filter(([rows, cols]) => rows !== 0 && cols !== 0);

const scaled = ([rows, cols]: Square, by: Square): Square => [rows * by[0], cols * by[1]];

/** In the middle of a board whose rim is empty. */
function amid(animal: Animal, things: readonly Thing[]): Situation {
  const reach = 1 + Math.max(...things.flatMap(([, offset]) => offset.map(Math.abs)));
  const from: Square = [reach, reach];
  const alone = withCell(emptyField(2 * reach + 1, 2 * reach + 1), from, SYMBOL[animal]);
  return {
    animal,
    from,
    field: things.reduce((field, [symbol, offset]) => withCell(field, plus(from, offset), symbol), alone),
  };
}

/** The opponent that makes the animal plan this step. */
const planning = (animal: Animal, step: Square): Thing => [
  OPPONENT[animal],
  scaled(step, animal === "Terrier" ? [2, 2] : [-2, -2]),
];

const meeting = (animal: Animal, symbol: string): Situation[] =>
  PLAIN_STEPS.map((step) => amid(animal, [planning(animal, step), [symbol, step]]));

/** Blocks a number of consecutive moves, starting at the given index in the list. */
function blocked(animal: Animal, place: number, count: number): Situation {
  const steps = [...STEPS, ...STEPS].slice(place, place + count);
  const symbol = animal === "Terrier" ? "T" : "S";
  return amid(animal, [planning(animal, steps[0] ?? [0, 0]), ...steps.map((step): Thing => [symbol, step])]);
}

/** For each wrong way to measure distance, the nearest two opponents that it ranks differently. */
function distances(animal: Animal): Situation[] {
  const offsets = times(25, (i): Square => [Math.floor(i / 5), i % 5]).slice(1);
  const pairs = offsets
    .flatMap((near) => offsets.map((far) => ({ near, far })))
    .filter(({ near, far }) => euclidean(...near) < euclidean(...far))
    .sort((a, b) => euclidean(...a.far) - euclidean(...b.far));
  return MEASURES.flatMap((measure) => {
    const pair =
      pairs.find(({ near, far }) => measure(...far) < measure(...near)) ??
      pairs.find(({ near, far }) => measure(...far) === measure(...near));
    return QUARTERS.flatMap(([rows, cols]) =>
      pair
        ? amid(animal, [
            [OPPONENT[animal], scaled(pair.near, [rows, cols])],
            [OPPONENT[animal], scaled(pair.far, [-rows, -cols])],
          ])
        : [],
    );
  });
}

export const ONE_RULE: Record<string, (animal: Animal) => Situation[]> = {
  distance: distances,
  ties: (animal) =>
    STEPS.slice(0, 4).map((step) =>
      amid(animal, [
        [OPPONENT[animal], scaled(step, [2, 2])],
        [OPPONENT[animal], scaled(step, [-2, -2])],
      ]),
    ),
  directions: (animal) => STEPS.map((step) => amid(animal, [planning(animal, step)])),
  "own-kind": (animal) => meeting(animal, SYMBOL[animal]),
  fences: (animal) => meeting(animal, "F"),
  trees: (animal) => meeting(animal, "T"),
  "two-adjustments": (animal) => [1, 2, 3, 4].map((place) => blocked(animal, place, 2)),
  "end-of-the-list": (animal) => [
    blocked(animal, 7, 1),
    blocked(animal, 7, 2),
    blocked(animal, 6, 2),
    blocked(animal, 6, 3),
  ],
};
