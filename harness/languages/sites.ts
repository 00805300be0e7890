/** Where small changes can be made to a student's code. A language finds the places, and grading/suspects/ the changes. */

export interface Span {
  start: number;
  end: number;
}

/** The least code around a site that can be one of several, chosen as the code runs. */
export interface Host extends Span {
  isStatement: boolean;
  /** The runner's function that takes a host's number and gives that of the change to make there, or 0. */
  pick: string;
  /** A function to call with the choice, where the language wants a call in this place. */
  wrapper?: string;
}

export type SiteDetail =
  /** An operator on numbers or truths, or `equality` for one that compares anything else. */
  | { kind: "operator" | "equality" }
  /** A literal, with its quotes if it has any. */
  | { kind: "number" | "text" }
  /** Words that may be printed: the inside of a literal. */
  | { kind: "wording" }
  /** A whole number that is worked out, and may be off by one. `rivals` are the variables that could stand for it. */
  | { kind: "amount"; rivals: string[] }
  /** Text that is used as a number. `call` would make it one. */
  | { kind: "conversion"; call: string }
  | { kind: "condition" }
  /** `slot` is the same for the arguments in one place of all calls to one function. */
  | { kind: "argument"; slot: string }
  /** Two things of one type. */
  | { kind: "pair"; first: Span; second: Span }
  /** `rivals` are the other names that would fit. Those of the library may be left out, if they are not known. */
  | { kind: "name"; rivals: string[] }
  | { kind: "library"; rivals?: string[] }
  /** `rivals` may each stand in its place. A `rare` one is seldom what was meant. */
  | { kind: "rewrite" | "rare"; rivals: string[] };

export type Site = Span & {
  file: string;
  host: Host;
  /** Where its function starts. */
  scope: number;
} & SiteDetail;
