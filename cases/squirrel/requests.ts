/**
 * What the drivers are asked: "ID IS-NEW ROW COL WIDTH CELLS", with an ID of -1 for an animal that takes one turn.
 * They reply with the closest, the current and the previous square, as far as the student's code gets.
 *
 * Stopping an endless loop is slow. So that the clock never decides a mark, after eight endless loops in findClosest(),
 * or in moveAnimal(), a driver skips that method for the rest of the case. Its reply is then short, but has no fault.
 */
import type { Reply } from "gradehound";
import type { Situation } from "./engine.ts";
import type { Square } from "./scene.ts";

export const requestFor = ({ id = -1, from, field }: Situation, isNew: boolean): string =>
  `${id} ${isNew ? 1 : 0} ${from[0]} ${from[1]} ${field.width} ${field.cells}`;

/** A square is absent where the code failed before it, or gave something other than two whole numbers. */
export interface Told {
  closest?: Square;
  to?: Square;
  previous?: Square;
  /** The three squares as the student's code gave them, as far as it got. */
  words: string[];
}

export function readReply({ text }: Reply): Told {
  const words = text.split(";").slice(0, -1);
  const [closest, to, previous] = words.map((word): Square | undefined => {
    const match = /^(-?\d+),(-?\d+)$/.exec(word);
    return match ? [Number(match[1]), Number(match[2])] : undefined;
  });
  return { closest, to, previous, words };
}

export const replyOf = (closest: Square, to: Square, previous: Square): string =>
  `${closest[0]},${closest[1]};${to[0]},${to[1]};${previous[0]},${previous[1]};`;
