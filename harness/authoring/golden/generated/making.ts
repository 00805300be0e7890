import type { Budget } from "../../../assignment/budget.ts";
import type { Value } from "../../../assignment/generated/value.ts";
import { digestOf } from "../../../text/digest.ts";

/** An input on which the reference takes more steps is dropped: every submission would have to run it. */
export const BUDGET: Budget = { steps: 20_000 };

export const idOf = (part: string, input: string): string => digestOf(`${part} ${input}`).slice(0, 8);

/** Makes inputs like these. `among` such sets share the room for cases. */
export type Vary = (inputs: readonly Value[], among: number) => { input: Value; origin: number }[];
