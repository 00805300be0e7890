// The grader uses its own copy of this file.

export enum eMove {
  NO_MOVE = "NO_MOVE",
  LEFT = "LEFT",
  UP_LEFT = "UP_LEFT",
  UP = "UP",
  UP_RIGHT = "UP_RIGHT",
  RIGHT = "RIGHT",
  DOWN_RIGHT = "DOWN_RIGHT",
  DOWN = "DOWN",
  DOWN_LEFT = "DOWN_LEFT",
}

/** What the game asks of a Squirrel and of a Terrier. */
export interface AnimalInterface {
  /** Looks over the field, and remembers where the closest opponent is. */
  findClosest(): void;
  getClosestRow(): number;
  getClosestCol(): number;
  /** Takes one step, or stays. */
  moveAnimal(): void;
  getCurrentRow(): number;
  getCurrentCol(): number;
  /** Where the animal stood before its latest turn. */
  getPreviousRow(): number;
  getPreviousCol(): number;
}
