import type { Scene, SceneTurn, Square } from "../scene.ts";

export interface Animal {
  kind: SceneTurn["animal"];
  square: Square;
  facesLeft: boolean;
  fate: "playing" | "safe" | "eaten";
}

/** One step of the replay, after `played` turns. */
export type Frame =
  | { kind: "start"; played: 0 }
  | { kind: "turn"; played: number; turn: SceneTurn }
  /** Shown before the turn is played, with the right move and the student's side by side. */
  | { kind: "wrong"; played: number; turn: SceneTurn; wrong: NonNullable<Scene["wrong"]> };

export const isSame = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export function squaresOf(board: readonly string[], symbol: string): Square[] {
  return board.flatMap((cells, row) =>
    [...cells].flatMap((cell, col): Square[] => (cell === symbol ? [[row, col]] : [])),
  );
}

export function framesOf({ turns, wrong }: Scene): Frame[] {
  const frames = turns.flatMap((turn, i): Frame[] => {
    const after: Frame = { kind: "turn", played: i + 1, turn };
    return wrong?.turn === i ? [{ kind: "wrong", played: i, turn, wrong }, after] : [after];
  });
  return [{ kind: "start", played: 0 }, ...frames];
}

/** Follows the recorded moves. No rule of the game is needed for that, and none belongs in a student's page. */
export function animalsAfter({ board, turns }: Scene, played: number): Animal[] {
  const place = (kind: Animal["kind"], square: Square): Animal => ({ kind, square, facesLeft: false, fate: "playing" });
  // A squirrel that starts under a fence is not in the rows: only its turn shows that it is there.
  const hidden = turns.filter(({ round, from }) => round === turns[0]?.round && board[from[0]]?.[from[1]] === "F");
  const animals = [
    ...[...squaresOf(board, "S"), ...hidden.map(({ from }) => from)].map((square) => place("Squirrel", square)),
    ...squaresOf(board, "D").map((square) => place("Terrier", square)),
  ];
  const find = (kind: Animal["kind"], square: Square): Animal | undefined =>
    animals.find((animal) => animal.fate === "playing" && animal.kind === kind && isSame(animal.square, square));
  for (const { animal, from, to, event } of turns.slice(0, played)) {
    const mover = find(animal, from);
    if (!mover) continue;
    mover.square = to;
    if (to[1] !== from[1]) mover.facesLeft = to[1] < from[1];
    if (event === "tree") mover.fate = "safe";
    const prey = event === "ate" && find("Squirrel", to);
    if (prey) prey.fate = "eaten";
  }
  return animals;
}
