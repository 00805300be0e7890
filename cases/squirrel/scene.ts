export type Square = readonly [row: number, col: number];

export type Animal = "Squirrel" | "Terrier";

export type SceneTurn = {
  round: number;
  animal: Animal;
  from: Square;
  closest?: Square;
  to: Square;
  event: "moved" | "stayed" | "fence" | "tree" | "ate";
};

/** What the replay draws. */
export type Scene = {
  /** The starting rows. */
  board: readonly string[];
  /** In a report, the golden game. A squirrel that starts a single turn on a fence is not on the board. */
  turns: readonly SceneTurn[];
  /** What the student did in place of `turns[turn]`. `previous` is there only where it is the mistake. */
  wrong?: { turn: number; closest?: Square; to?: Square; previous?: Square; fault?: string };
  /** Why a played game ended. */
  ending?: string;
};
