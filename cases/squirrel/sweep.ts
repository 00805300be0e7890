/**
 * A .sweep file names an animal and an obstacle, such as "Terrier F". It stands for a single turn for each place
 * on a 5 by 5 board (the middle, each edge and each corner), each direction in which an opponent can stand two
 * squares away, and each way of filling the neighbouring squares with the obstacle. "Terrier F quarter" takes
 * about a quarter of those ways.
 */
import type { CaseFile } from "gradehound";
import type { Situation } from "./engine.ts";
import { cellAt, EDGE, emptyField, minus, OPPONENT, plus, SYMBOL, show, withCell } from "./field.ts";
import { aQuarterOfFillings, everyFilling } from "./fillings.ts";
import { ALL_MOVES, MOVES, moveBy, plannedStep } from "./moves.ts";
import type { Square } from "./scene.ts";
import type { Decision, Turn } from "./transcript.ts";

const SIDE = 5;
const LETTERS = "abcdefghijklmnopqrstuvwxy";
const PLACES = [2, 0, 4].flatMap((row) => [2, 0, 4].map((col): Square => [row, col]));

export interface SweepRow {
  heading: string;
  situations: Situation[];
}

export function readSweep(file: CaseFile): SweepRow[] {
  const text = file.text.replace(/#.*/g, "").toUpperCase();
  const [whole = "", name, obstacle = "", quarter] =
    /^\s*(SQUIRREL|TERRIER)\s+([SDTF])(\s+QUARTER)?\b/.exec(text) ?? [];
  const stray = text.slice(whole.length).search(/\S/);
  if (!name || stray >= 0) {
    const line = text.slice(0, whole.length + Math.max(0, stray)).split("\n").length;
    file.reject(line, 'expected just an animal and an obstacle, such as "Terrier F" or "Terrier F quarter".');
  }
  const animal = name === "SQUIRREL" ? "Squirrel" : "Terrier";
  // Where the obstacles are opponents themselves, they decide the direction.
  const isAmongOpponents = obstacle === OPPONENT[animal];
  if (quarter && isAmongOpponents)
    file.reject(1, 'an animal among its opponents needs every pattern. Take out "quarter".');
  return PLACES.flatMap((from) => {
    const alone = withCell(emptyField(SIDE, SIDE), from, SYMBOL[animal]);
    const steps = MOVES.map((move) => move.step).filter((step) => cellAt(alone, plus(from, step)) !== EDGE);
    return steps.slice(0, isAmongOpponents ? 1 : undefined).map((toward) => {
      const opponent = plus(plus(from, toward), toward);
      const open = withCell(alone, opponent, OPPONENT[animal]);
      const fillings = quarter ? aQuarterOfFillings(steps, plannedStep(animal, toward)) : everyFilling(steps);
      const fields = fillings.map((filled) =>
        filled.reduce((field, step) => withCell(field, plus(from, step), obstacle), open),
      );
      const heading = `${animal} at ${show(from)} among ${obstacle}, with an opponent at ${show(opponent)}`;
      return { heading, situations: fields.map((field) => ({ animal, field, from })) };
    });
  });
}

const LEGEND = `# Each turn is a letter for the closest opponent's square (a to y, row by row) and an arrow for the move.
# The neighbours that are on the board fill up like the digits of a binary number, clockwise from DOWN_LEFT.
`;

export function writeSweep(rows: readonly SweepRow[], turns: readonly Turn[]): string {
  const words = turns.map(
    ({ from, closest, to }) => `${LETTERS[closest[0] * SIDE + closest[1]]}${moveBy(minus(to, from))?.arrow}`,
  );
  const blocks = rows.map(({ heading, situations }) => {
    const own = words.splice(0, situations.length).join(" ");
    return `${heading}\n${own.replace(/(.{1,95})(?: |$)/g, "  $1\n")}`;
  });
  return LEGEND + blocks.join("");
}

export function readSweepGolden(golden: CaseFile, situations: readonly Situation[]): Decision[] {
  const steps = new Map(ALL_MOVES.map((move) => [move.arrow, move.step]));
  return (golden.text.match(/[a-y][↙←↖↑↗→↘↓·]/g) ?? []).map((word, i) => {
    const at = LETTERS.indexOf(word.charAt(0));
    return {
      closest: [Math.floor(at / SIDE), at % SIDE],
      to: plus(situations[i]?.from ?? [0, 0], steps.get(word.charAt(1)) ?? [0, 0]),
    };
  });
}
