import {
  ANIMALS,
  cellAt,
  EDGE,
  eventOf,
  type Field,
  isBarred,
  minus,
  SYMBOL,
  show,
  squaresWith,
  withCell,
} from "./field.ts";
import { moveBy } from "./moves.ts";
import type { Animal, Square } from "./scene.ts";

export const ROUNDS = 30;

/** What an animal sees at the start of a turn. */
export interface Situation {
  animal: Animal;
  field: Field;
  from: Square;
  /** In a game, distinguishes animals of the same kind. */
  id?: number;
  round?: number;
}

interface Piece {
  id: number;
  animal: Animal;
  at: Square;
}

/** Whose turn it is, and what a move does to the field. The animals decide where to go. */
export class Chase {
  private round = 0;
  private pieces: Piece[];
  /** Those still to move in this half of the round. */
  private waiting: Piece[] = [];
  private half: Animal = "Terrier";

  constructor(public field: Field) {
    this.pieces = ANIMALS.flatMap((animal) => squaresWith(field, SYMBOL[animal]).map((at, id) => ({ id, animal, at })));
  }

  get squirrelsLeft(): number {
    return this.pieces.filter((piece) => piece.animal === "Squirrel").length;
  }

  /** The next turn, until `move` is called. Undefined when the game is over. */
  next(): Required<Situation> | undefined {
    while (!this.waiting[0]) {
      if (this.squirrelsLeft === 0 || (this.half === "Terrier" && this.round === ROUNDS)) return undefined;
      this.half = this.half === "Terrier" ? "Squirrel" : "Terrier";
      if (this.half === "Squirrel") this.round++;
      this.waiting = this.pieces.filter((piece) => piece.animal === this.half);
    }
    const { id, animal, at } = this.waiting[0];
    return { animal, field: this.field, from: at, id, round: this.round };
  }

  move(to: Square): void {
    const piece = this.waiting.shift();
    if (!piece) return;
    const event = eventOf(this.field, piece.at, to);
    if (event === "stayed") return;
    if (cellAt(this.field, piece.at) !== "F") this.field = withCell(this.field, piece.at, "-");
    if (event === "moved" || event === "ate") this.field = withCell(this.field, to, SYMBOL[piece.animal]);
    if (event === "ate") this.pieces = this.pieces.filter((other) => show(other.at) !== show(to));
    if (event === "tree") this.pieces = this.pieces.filter((other) => other !== piece);
    piece.at = to;
  }
}

export const OBSTACLES: Readonly<Record<string, string>> = {
  [EDGE]: "the edge",
  S: "a squirrel",
  D: "a terrier",
  F: "a fence",
  T: "a tree",
};

/** The reason why this move is illegal and ends the game, if it is. */
export function illegality({ animal, field, from }: Situation, to: Square): string | undefined {
  const move = moveBy(minus(to, from));
  const cell = cellAt(field, to);
  if (cell === EDGE) return `left the board, to ${show(to)}`;
  if (!move) return `leapt to ${show(to)}`;
  if (move.name !== "NO_MOVE" && isBarred(animal, cell)) return `ran into ${OBSTACLES[cell]} at ${show(to)}`;
  return undefined;
}
