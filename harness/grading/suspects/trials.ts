import type { Assignment } from "../../assignment/assignment.ts";
import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite, SuiteCase } from "../../assignment/suite.ts";
import { GraderError } from "../../errors.ts";
import { type CaseRun, faultsOf, runCase } from "../judge/case-run.ts";
import { type BuiltWork, isSlowToStop, type SwitchedSessions } from "../run/built-work.ts";
import { RunnerLost, RunnerSessions } from "../run/runner-sessions.ts";
import { TestSessions } from "../run/test-sessions.ts";
import type { Change } from "./changes.ts";
import type { Switched } from "./switched.ts";

/** Effort is counted and not timed, so that a search ends at the same place on any machine. A unit takes about 0.1 ms. */
const MOST_EFFORT = 75_000;
const LOST_PROCESS = 4000;
const EFFORTS: Record<Assignment["kind"], { batch: number; reply: number }> = {
  module: { batch: 2, reply: 0.15 },
  program: { batch: 40, reply: 0 },
  tests: { batch: 60, reply: 10 },
};
const CHARACTERS_IN_A_UNIT = 400;
const STEPS_IN_A_UNIT = 2000;

export function effortOf({ replies, steps }: CaseRun, { kind }: Assignment): number {
  const { batch, reply } = EFFORTS[kind];
  const all = replies.flat();
  const characters = all.reduce((sum, { text }) => sum + text.length, 0);
  return batch * replies.length + (reply + steps / STEPS_IN_A_UNIT) * all.length + characters / CHARACTERS_IN_A_UNIT;
}

/** Runs cases on the work with some of its changes made, in a process that is kept for as long as it lasts. */
export class Trials {
  private effort = 0;
  private sessions: SwitchedSessions;
  private readonly builtWork: BuiltWork;

  constructor(
    private readonly switched: Switched,
    private readonly suite: Suite,
  ) {
    const { assignment } = switched.builtWork;
    const limits = { ...assignment.limits, seconds: Math.min(2, assignment.limits.seconds) };
    this.builtWork = { ...switched.builtWork, assignment: { ...assignment, limits } };
    this.sessions = this.open();
  }

  /** How much of its effort the search has spent, from 0 to 1 or a little more. */
  get spent(): number {
    return this.effort / MOST_EFFORT;
  }

  /** The case is judged by itself. Nothing if the changes brought the process down. */
  async run(one: SuiteCase, changes: readonly Change[]): Promise<Finding[] | undefined> {
    const picks = changes.flatMap((change) => this.switched.numbers.get(change) ?? []);
    const line = `${["changes", ...picks.map(({ host, change }) => `${host}:${change}`)].join(" ")}\n`;
    const run = await runCase(one, this.sessions.session(one.part, one.budget, line)).catch((error: unknown) => {
      if (!(error instanceof RunnerLost || error instanceof GraderError)) throw error;
    });
    if (run && !faultsOf(run).some((fault) => isSlowToStop(fault) || fault.kind === "not-run")) {
      this.effort += effortOf(run, this.builtWork.assignment);
      return this.suite.judge.judge([run.trace])[0];
    }
    this.effort += LOST_PROCESS;
    await this.sessions.close();
    this.sessions = this.open();
    return undefined;
  }

  /** Tells the changes whose code the case runs. No other can alter its answers. */
  async reachedBy(one: SuiteCase, changes: readonly Change[]): Promise<(change: Change) => boolean> {
    const hosts = (await this.run(one, changes)) && (await this.sessions.reached());
    return (change) => hosts?.has(this.switched.numbers.get(change)?.host ?? -1) ?? true;
  }

  close(): Promise<void> {
    return this.sessions.close();
  }

  private open(): SwitchedSessions {
    if (this.builtWork.assignment.kind === "tests") return new TestSessions(this.builtWork);
    return new RunnerSessions(this.builtWork, { flushesEach: false, mostStrikes: 1 });
  }
}
