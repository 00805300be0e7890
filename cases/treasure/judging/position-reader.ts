import { groupBy } from "gradehound";
import { type Box, boxAround, REACH, spotOf } from "../engine.ts";
import type { Position } from "../scene.ts";
import type { ReportedPosition } from "./lines.ts";
import { digitsIn, digitsOf, type Numeral, take } from "./numerals.ts";

/** How many of a line's first numbers are searched for a position and its box. */
const MOST_NUMBERS = 10;

export interface PositionMatch {
  position: ReportedPosition;
  used: readonly Numeral[];
}

export function cornersAround(position: Position): number[] {
  const { low, high } = boxAround(position);
  return [low.x, low.y, high.x, high.y];
}

/** The box that a line gives, right or wrong. */
export function boxOf(position: ReportedPosition): Box {
  const [lowX = 0, lowY = 0, highX = 0, highY = 0] = position.corners ?? cornersAround(position);
  return { low: { x: lowX, y: lowY }, high: { x: highX, y: highY } };
}

const numbersOf = (position: Position): number[] => [position.x, position.y, ...cornersAround(position)];

/** How many of the points in `wanted`, which has x and y in turn, are printed with the y just after the x. */
function pointsInOrder(numerals: readonly Numeral[], wanted: readonly number[]): number {
  const isPrinted = (x: number, y = 0): boolean =>
    numerals.some(({ readings }, i) => readings.includes(x) && numerals[i + 1]?.readings.includes(y));
  return wanted.filter((x, i) => i % 2 === 0 && isPrinted(x, wanted[i + 1])).length;
}

/** Finds the positions of one case in what a program prints. */
export class PositionReader {
  private readonly byLowX: Map<number, Position[]>;
  private readonly bySpot: Map<string, Position>;
  private readonly byDigits: Map<string, Position>;

  constructor(positions: readonly Position[]) {
    this.bySpot = new Map(positions.map((position) => [spotOf(position), position]));
    this.byLowX = groupBy([...this.bySpot.values()], ({ x }) => x - REACH);
    this.byDigits = new Map(positions.map((position) => [digitsOf(numbersOf(position)), position]));
  }

  /** The position whose box is among `numerals`, in any order. 36,41 and 41,36 have the same numbers, so order breaks a tie. */
  exact(numerals: readonly Numeral[]): PositionMatch | undefined {
    const first = numerals.slice(0, MOST_NUMBERS);
    const [best] = first
      .flatMap(({ readings }) => readings.flatMap((x) => this.byLowX.get(x) ?? []))
      .flatMap((position) => {
        const wanted = numerals.length < 6 ? cornersAround(position) : numbersOf(position);
        const used = take(first, wanted);
        return used ? [{ position, used, inOrder: pointsInOrder(first, wanted) }] : [];
      })
      .sort((a, b) => b.inOrder - a.inOrder);
    if (best) return best;
    const glued = this.byDigits.get(digitsIn(numerals));
    return glued && { position: glued, used: numerals };
  }

  /** A position that comes with no box, or with a wrong one. */
  nearest(numerals: readonly Numeral[]): PositionMatch | undefined {
    const pairs = numerals.slice(1, MOST_NUMBERS).map((_, index) => numerals.slice(index, index + 2));
    for (const pair of [...pairs, ...pairs.map((one) => one.toReversed())]) {
      const position = this.bySpot.get(pair.map(({ value }) => value).join());
      if (!position) continue;
      const rest = numerals.filter((numeral) => !pair.includes(numeral)).map(({ value }) => value);
      // Four more numbers could be counts rather than a box.
      const isBox = rest.length === 4 && cornersAround(position).filter((one, i) => one === rest[i]).length >= 2;
      return isBox ? { position: { ...position, corners: rest }, used: numerals } : { position, used: pair };
    }
    return undefined;
  }

  /** Six numbers in the example's order, whatever they are. */
  literal(numerals: readonly Numeral[]): PositionMatch | undefined {
    const [x = 0, y = 0, ...corners] = numerals.map(({ value }) => value);
    return corners.length === 4 ? { position: { x, y, corners }, used: numerals } : undefined;
  }
}
