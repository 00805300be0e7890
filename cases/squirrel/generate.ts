import { Dice, type Generator, times } from "gradehound";
import { LARGEST_GRADED } from "./board.ts";
import type { Situation } from "./engine.ts";
import {
  ANIMALS,
  cellAt,
  emptyField,
  type Field,
  OPPONENT,
  plus,
  rowsOf,
  SYMBOL,
  same,
  squaresWith,
  withCell,
} from "./field.ts";
import { euclidean, MEASURES, type Measure } from "./measures.ts";
import { MOVES } from "./moves.ts";
import { ONE_RULE } from "./one-rule.ts";
import type { Animal, Square } from "./scene.ts";
import { writeTurn } from "./single-turns.ts";

class FieldDice extends Dice {
  /** Puts each symbol on a square of grass, while there is one. */
  scatter(field: Field, symbols: string): Field {
    return [...symbols].reduce(
      (so, symbol) => (so.cells.includes("-") ? withCell(so, this.oneOf(squaresWith(so, "-")), symbol) : so),
      field,
    );
  }

  situation(animal: Animal, height: number, width: number, others: string): Situation {
    const from: Square = [this.between(0, height - 1), this.between(0, width - 1)];
    return { animal, from, field: this.scatter(withCell(emptyField(height, width), from, SYMBOL[animal]), others) };
  }
}

function until<T>(make: () => T, isFit: (made: T) => boolean): T {
  for (;;) {
    const made = make();
    if (isFit(made)) return made;
  }
}

function closestBy(measure: Measure, { animal, field, from }: Situation): Square {
  const far = ([row, col]: Square): number => measure(row - from[0], col - from[1]);
  return squaresWith(field, OPPONENT[animal]).reduce((best, other) => (far(other) < far(best) ? other : best));
}

function findingTurns(dice: FieldDice, animal: Animal): Situation[] {
  const opponents = (count: number): string => OPPONENT[animal].repeat(count);
  const side = (): number => dice.between(8, LARGEST_GRADED);
  const shapes = [
    () => [dice.between(2, 4), LARGEST_GRADED],
    () => [LARGEST_GRADED, dice.between(2, 4)],
    () => [side(), side()],
  ];
  const spread = times(36, (i) => {
    const [height = 0, width = 0] = shapes[i % shapes.length]?.() ?? [];
    return dice.situation(animal, height, width, `${opponents(1 + (i % 4))}${SYMBOL[animal]}TF`);
  });
  const disputed = MEASURES.flatMap((measure) =>
    times(6, () =>
      until(
        () => dice.situation(animal, side(), side(), opponents(dice.between(2, 3))),
        (situation) => !same(closestBy(measure, situation), closestBy(euclidean, situation)),
      ),
    ),
  );
  return [...spread, ...disputed, ...times(24, () => mirrorTie(dice, animal))];
}

function mirrorTie(dice: FieldDice, animal: Animal): Situation {
  const make = (): Situation => {
    const situation = dice.situation(animal, dice.between(5, 14), dice.between(5, 14), "");
    const [a, b] = [dice.between(1, 5), dice.between(0, 5)];
    const images = [a, -a].flatMap((x) =>
      [b, -b].flatMap((y): Square[] => [
        [x, y],
        [y, x],
      ]),
    );
    const squares = times(3, () => plus(situation.from, dice.oneOf(images))).filter(
      (square) => cellAt(situation.field, square) === "-",
    );
    return {
      ...situation,
      field: squares.reduce((field, square) => withCell(field, square, OPPONENT[animal]), situation.field),
    };
  };
  return until(make, ({ field }) => squaresWith(field, OPPONENT[animal]).length > 1);
}

/** Mixed obstacles, from none to a full ring, on boards so small that the edge often takes part. */
function movingTurns(dice: FieldDice, animal: Animal): Situation[] {
  const kinds = animal === "Squirrel" ? ["SSSSD", "SSSFT", "SDFT", "FT"] : ["DFT", "DFT", "DDFFTTS"];
  return times(200, (i) => {
    const { from, field: open } = dice.situation(animal, dice.between(2, 8), dice.between(2, 8), OPPONENT[animal]);
    const symbols = dice.oneOf(kinds);
    const neighbours = MOVES.map((move) => plus(from, move.step)).filter((square) => cellAt(open, square) === "-");
    const filled = neighbours.filter(() => dice.between(1, 4) <= i % 5);
    const field = filled.reduce((so, square) => withCell(so, square, dice.oneOf(symbols)), open);
    return { animal, from, field: animal === "Squirrel" && i % 11 === 0 ? withCell(field, from, "F") : field };
  });
}

function board(dice: FieldDice): string {
  const [height, width] = [dice.between(6, 14), dice.between(6, 14)];
  const counts = { S: dice.between(2, 4), D: dice.between(2, 3), T: dice.between(0, 3), F: dice.between(0, 8) };
  const symbols = Object.entries(counts).map(([symbol, count]) => symbol.repeat(count));
  return `${[height, width, ...rowsOf(dice.scatter(emptyField(height, width), symbols.join("")))].join("\n")}\n`;
}

const generate: Generator = (random, visibility) => {
  const dice = new FieldDice(random);
  const turns = (make: typeof findingTurns): string =>
    ANIMALS.flatMap((animal) => make(dice, animal).map(writeTurn)).join("");
  const boards = times(visibility === "hidden" ? 4 : 1, (i) => [`seeded-game-${i + 1}.txt`, board(dice)] as const);
  const alone = Object.entries(ONE_RULE).map(([rule, make]) => [
    `just-${rule}.turns`,
    turns((_, animal) => make(animal)),
  ]);
  return {
    "seeded-finding.turns": turns(findingTurns),
    "seeded-moving.turns": turns(movingTurns),
    ...Object.fromEntries(boards),
    ...Object.fromEntries(visibility === "public" ? alone : []),
  };
};

export default generate;
