import { digestOf } from "../text/digest.ts";
import type { Case, CaseFile, Judge, Session } from "./plugin/types.ts";

/** What the reference did besides printing. Each is absent where there was nothing to record. */
export interface Effects {
  status?: number;
  files?: Readonly<Record<string, string>>;
  /** How much it had printed as it read each line. */
  prompts?: readonly number[];
  /** Under a file of unit tests: what it did that would otherwise hold work. */
  excused?: readonly string[];
  /** It passes each test of the file when that is run alone, with fresh static fields. */
  passesAlone?: boolean;
}

/** A plug-in's judge is one of these. The harness's own may record more than a transcript. */
export interface SuiteJudge<Input = unknown, Trace = unknown>
  extends Omit<Judge<Input, Trace>, "read" | "record" | "cases"> {
  /** `path` is from the assignment's folder. */
  read(file: CaseFile, path: string): Input;
  record(input: Input, reference: (part: string) => Session): Promise<string | ({ golden: string } & Effects)>;
  cases(input: Input, golden: CaseFile, effects: Effects): Case<Trace>[];
}

/** The cases of a group whose id starts with this are held to `limits.efficientSteps`. */
export const isEfficiency = (group: string): boolean => group.startsWith("efficiency");

/** An answer that stands for a long text. */
export const shortDigest = (text: string): string => digestOf(text).slice(0, 12);
