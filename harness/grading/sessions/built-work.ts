import type { Assignment } from "../../assignment/assignment.ts";
import type { Budget } from "../../assignment/budget.ts";
import type { Fault, Reply, Session } from "../../assignment/plugin/types.ts";
import type { Answer, RawFault } from "../../languages/protocol.ts";
import type { Build } from "../../languages/toolchain.ts";
import type { Running } from "../../sandbox/process.ts";
import type { Job, LaidFiles } from "../../sandbox/sandbox.ts";
import { type Allowance, describeRawFault, notRun } from "./faults.ts";

export interface BuiltWork {
  assignment: Assignment;
  build: Build;
  /** The assignment's data files, for the working folder. */
  suppliedData: LaidFiles;
  /** Of the random numbers that the code does not seed itself. */
  seed: number;
  start(job: Job): Promise<Running>;
}

export interface CountedSession extends Session {
  /** The most steps that one request has taken. */
  readonly steps: number;
}

/** A case that can be played beside others. */
export interface Game<T> {
  budget: Budget;
  play(session: CountedSession): Promise<T>;
}

/** One way of running a submission's cases. */
export interface Sessions {
  /** A session loses its state when another is used in between. */
  session(part: string, budget: Budget): CountedSession;
  /** Nothing where they have to be played in turn. */
  sideBySide?<T>(part: string, games: readonly Game<T>[]): Promise<T[] | undefined>;
  close(): Promise<void>;
}

/** For work that was built with changes behind a switch. */
export interface SwitchedSessions extends Sessions {
  /** `changes` is the protocol's line that makes some of them. */
  session(part: string, budget: Budget, changes?: string): CountedSession;
  /** The hosts that the last session passed, unless its process has gone. */
  covered(): Promise<Set<number> | undefined>;
}

export function faultIn({ build }: BuiltWork, raw: RawFault, allowance: Allowance): Fault {
  const place = build.locate({ file: raw.file, line: raw.line });
  return describeRawFault(raw, place.file ? place : undefined, allowance);
}

export const replyFrom = (builtWork: BuiltWork, { text, fault }: Answer, allowance: Allowance): Reply =>
  fault ? { text, fault: faultIn(builtWork, fault, allowance) } : { text };

/** Says why a part is not to be run: it was not built, or it has had to be cut off too often. */
export class Obstacles {
  private readonly strikes = new Map<string, Fault[]>();

  constructor(
    private readonly build: Build,
    private readonly mostStrikes = 3,
  ) {}

  of(part: string): Fault | undefined {
    const strikes = this.strikes.get(part) ?? [];
    return (
      this.build.unbuilt[part] ?? (strikes[0] && strikes.length >= this.mostStrikes ? notRun(strikes[0]) : undefined)
    );
  }

  strike(part: string, fault: Fault | undefined): void {
    if (fault) this.strikes.set(part, [...(this.strikes.get(part) ?? []), fault]);
  }
}

export const isSlowToStop = (fault: Fault | undefined): boolean =>
  fault?.kind === "timeout" || fault?.kind === "memory";
