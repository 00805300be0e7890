/** The cases that `golden` generates from the public ones. They carry no marks. */

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { cut } from "../../text/cut.ts";
import type { Assignment } from "../assignment.ts";
import { readText } from "../case-file.ts";
import { inputOf } from "../lines/evidence.ts";
import type { Invocation } from "../plugin/types.ts";
import { readValue, showCall } from "./value.ts";

export const GENERATED = "generated.json";

interface Recorded {
  /** A short digest of the input. */
  id: string;
  part: string;
  /** The name of the public case that it was made from. */
  like: string;
  /** For an input of that case itself, which shows whether the work can be judged in this way: the test's number. */
  given?: number;
  /** The reference's. */
  steps: number;
}

export interface GeneratedRun extends Recorded {
  group: string;
  invocation: Invocation;
  golden: string;
  prompts?: readonly number[];
}

/** `call` and `answer` are written as value.ts describes. */
export interface GeneratedCall extends Recorded {
  call: string;
  answer: string;
  /** The function returns nothing, so the answer is the list of its arguments as it leaves them. */
  isInPlace?: boolean;
}

export type GeneratedCase = GeneratedRun | GeneratedCall;

/** The name of the function that it calls. Empty for a program. */
export const functionOf = (one: GeneratedCase): string =>
  "call" in one ? one.call.slice(0, one.call.indexOf("#")) : "";

/** As a person would type it. */
export const shownInput = (one: GeneratedCase): string =>
  "call" in one ? showCall(readValue(one.call)) : inputOf(one.invocation);

const LONGEST_INPUT = 120;

export const inOneLine = (one: GeneratedCase): string =>
  cut("call" in one ? shownInput(one) : JSON.stringify(shownInput(one)), LONGEST_INPUT);

/** What staff can type to make it a hidden case. */
export const commandToAdd = ({ id }: GeneratedCase, { folder }: Assignment): string =>
  `gradehound golden ${JSON.stringify(relative(".", folder).replace(/^(?!\.)/, "./"))} --add ${id}`;

export const packGenerated = (cases: readonly GeneratedCase[]): string =>
  `{"version": 1, "cases": [\n${cases.map((one) => JSON.stringify(one)).join(",\n")}\n]}\n`;

/** Those that a student may see. Where students write tests, they come from the hidden ones and would be ready-made tests. */
export const readGenerated = (assignment: Assignment): GeneratedCase[] =>
  assignment.studentsWrite ? [] : readAllGenerated(assignment);

/** None if the file is missing or damaged: no mark depends on it, and `golden` writes it again. */
export function readAllGenerated({ folder, generatedCases }: Assignment): GeneratedCase[] {
  const path = join(folder, GENERATED);
  if (generatedCases === false || !existsSync(path)) return [];
  try {
    const { version, cases } = JSON.parse(readText(path));
    return version === 1 ? [...cases] : [];
  } catch {
    return [];
  }
}
