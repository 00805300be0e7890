import { digestOf } from "../text/digest.ts";
import type { Case, CaseFile, Judge, Session } from "./plugin/types.ts";

/** What the reference did besides printing. Each is absent where there was nothing to record. */
export interface Effects {
  /** The files that the case names, and that the reference only writes. No work is given them. */
  unread?: string[];
  status?: number;
  files?: Readonly<Record<string, string>>;
  /** The length of the output at the moment each input line was read. */
  prompts?: readonly number[];
  /** For a file of unit tests: faults that would hold a submission, but that the reference has too. */
  excused?: readonly string[];
  /** The reference passes each test of the file when it is run alone, with fresh static fields. */
  passesAlone?: boolean;
  /** By its id, a bound on the steps of each test that takes far fewer than the file's heaviest. */
  lightTests?: Readonly<Record<string, number>>;
}

/** A plug-in's `Judge` fits this interface. The built-in judges may also record `Effects`. */
export interface SuiteJudge<Input = unknown, Trace = unknown>
  extends Omit<Judge<Input, Trace>, "read" | "record" | "cases"> {
  /** `path` is relative to the assignment's folder. */
  read(file: CaseFile, path: string): Input;
  record(input: Input, reference: (part: string) => Session): Promise<string | ({ golden: string } & Effects)>;
  cases(input: Input, golden: CaseFile, effects: Effects): Case<Trace>[];
  /** What the student and staff should know, though it moves no mark. */
  notesOn?(traces: readonly Trace[]): string[];
}

/** The cases of a group whose id starts with this are held to `limits.efficientSteps`. */
export const isEfficiency = (group: string): boolean => group.startsWith("efficiency");

/** A short stand-in for a long text, for use as a finding's `answer`. */
export const shortDigest = (text: string): string => digestOf(text).slice(0, 12);
