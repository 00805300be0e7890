import type { Assignment } from "../../assignment/assignment.ts";
import type { Fault, Reply } from "../../assignment/plugin/types.ts";
import type { Answer, RawFault } from "../../languages/protocol.ts";
import type { Build } from "../../languages/toolchain.ts";
import type { Work } from "../../languages/work.ts";
import type { Running } from "../../sandbox/process.ts";
import type { Job, LaidFiles } from "../../sandbox/sandbox.ts";
import { type Allowance, describeRawFault } from "./faults.ts";

export interface BuiltWork {
  assignment: Assignment;
  build: Build;
  /** The assignment's data files, for the working folder. */
  suppliedData: LaidFiles;
  /** Of the random numbers that the code does not seed itself. */
  seed: number;
  start(job: Job): Promise<Running>;
  /** Where unit tests cannot be marked on the quick runner: builds any work for that runner all the same. */
  buildQuick?(work: Work): Promise<BuiltWork>;
}

export function faultIn({ build }: BuiltWork, raw: RawFault, allowance: Allowance): Fault {
  const place = build.locate({ file: raw.file, line: raw.line });
  return describeRawFault(raw, place.file ? place : undefined, allowance);
}

export const replyFrom = (builtWork: BuiltWork, { text, fault }: Answer, allowance: Allowance): Reply =>
  fault ? { text, fault: faultIn(builtWork, fault, allowance) } : { text };
