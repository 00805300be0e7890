import { clamp } from "es-toolkit";
import type { Budget } from "../../../assignment/budget.ts";
import type { Value } from "../../../assignment/generated/value.ts";
import { digestOf } from "../../../text/digest.ts";

/** An input on which the reference takes more steps is dropped: every submission would have to run it. */
export const BUDGET: Budget = { steps: 20_000 };

export const idOf = (part: string, input: string): string => digestOf(`${part} ${input}`).slice(0, 8);

/** For one program or function, among so many. They share `inAll`, but each gets the `least`. */
const CASES = { most: 200, inAll: 400, least: 50 };

export const roomAmong = (count: number): number => clamp(Math.floor(CASES.inAll / count), CASES.least, CASES.most);

export interface Varied {
  input: Value;
  /** The place of the instructor's input that it descends from. */
  origin: number;
}

/** Makes up to `most` inputs like these, each when it is asked for. */
export type Vary = (inputs: readonly Value[], most: number) => Iterable<Varied>;
