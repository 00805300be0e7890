/** What the replay is given. These are type aliases because an interface does not count as `Json`. */

export type Position = { x: number; y: number };

/** Treasure, or a hazard when its value is below zero. */
export type Item = { type: string; x: number; y: number; value: number };

/** What a program reported at one position. `value` is null where it printed none. */
export type Outcome = { found: Position[]; value: number | null; box?: { low: Position; high: Position } };

/** `items` holds one item for each spot, in the order in which they enter the tree. */
export type Scene =
  /** `play treasure -d`. `played` is the game as the program printed it, where that is not the reference. */
  | {
      kind: "walk";
      items: Item[];
      positions: Position[];
      played?: { position: Position; found: Item[]; value: number; wrongBox?: Outcome["box"] }[];
    }
  /** `play treasure -d -i` */
  | { kind: "interactive"; items: Item[] }
  /** A failed case. The program went wrong at the last of `positions`. */
  | { kind: "wrong-move"; items: Item[]; positions: Position[]; expected: Outcome; actual: Outcome };
