import type { Assignment } from "../../assignment/assignment.ts";
import type { Finding } from "../../assignment/plugin/types.ts";
import type { Suite, SuiteCase } from "../../assignment/suite.ts";
import { GraderError } from "../../errors.ts";
import { type CaseRun, faultsOf, runCase } from "../run/case-run.ts";
import { PLANS } from "../run/plan.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { isSlowToStop } from "../sessions/cutoffs.ts";
import { RunnerLost } from "../sessions/runner-sessions.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { withSeconds } from "../sessions/ways.ts";
import type { Change } from "./changes/changes.ts";
import type { Switched } from "./switched.ts";

/**
 * Effort is counted and not timed, so that a search ends at the same place on any machine. A unit is
 * about a millisecond on a modest one.
 */
const MOST_EFFORT = 7500;
const LOST_PROCESS = 500;
/** Stopping a loop that never ends costs more than its steps do. */
const RUNAWAY = 12;
const EFFORTS: Record<Assignment["kind"], { loadings: number; batch: number; reply: number }> = {
  module: { loadings: 0, batch: 0.2, reply: 0.015 },
  program: { loadings: 1, batch: 0, reply: 0 },
  tests: { loadings: 1, batch: 2, reply: 1 },
};
const CHARACTERS_IN_A_UNIT = 4000;
const STEPS_IN_A_UNIT = 20_000;
const MOST_SECONDS = 1.5;
/** A program that never closes its files would use up what one process may have open. */
const RUNS_IN_A_PROCESS = 300;

export function effortOf({ replies, steps }: CaseRun, { assignment, build }: BuiltWork): number {
  const { loadings, batch, reply } = EFFORTS[assignment.kind];
  const all = replies.flat();
  const characters = all.reduce((sum, { text }) => sum + text.length, 0);
  return (
    (loadings * build.loading + batch) * replies.filter(({ length }) => length > 0).length +
    (reply + steps / STEPS_IN_A_UNIT) * all.length +
    characters / CHARACTERS_IN_A_UNIT
  );
}

/** Runs cases on the work with some of its changes made, in a process that is kept for as long as it lasts. */
export class Trials {
  private effort = 0;
  private runs = 0;
  private sessions: Sessions;
  private readonly builtWork: BuiltWork;

  constructor(
    private readonly switched: Switched,
    private readonly suite: Suite,
  ) {
    const { builtWork } = switched;
    this.builtWork = withSeconds(builtWork, Math.min(MOST_SECONDS, builtWork.assignment.limits.seconds));
    this.sessions = this.open();
  }

  /** How much of its effort the search has spent, from 0 to 1 or a little more. */
  get spent(): number {
    return this.effort / MOST_EFFORT;
  }

  /** The case is judged by itself. Nothing if the changes brought the process down. */
  async run(one: SuiteCase, changes: readonly Change[]): Promise<Finding[] | undefined> {
    if (this.runs >= RUNS_IN_A_PROCESS) await this.reopen();
    const picks = changes.flatMap((change) => this.switched.numbers.get(change) ?? []);
    const line = `${["changes", ...picks.map(({ switchNumber, version }) => `${switchNumber}:${version}`)].join(" ")}\n`;
    const run = await runCase(one, this.sessions.session(one.part, one.budget, line)).catch((error: unknown) => {
      if (!(error instanceof RunnerLost || error instanceof GraderError)) throw error;
    });
    if (run && !faultsOf(run).some((fault) => isSlowToStop(fault) || fault.kind === "not-run")) {
      this.effort +=
        effortOf(run, this.builtWork) + (faultsOf(run).some(({ kind }) => kind === "endless") ? RUNAWAY : 0);
      this.runs += EFFORTS[this.builtWork.assignment.kind].loadings * run.replies.length;
      return this.suite.judge.judge([run.trace])[0];
    }
    this.effort += LOST_PROCESS;
    await this.reopen();
    return undefined;
  }

  /** Picks out the changes whose code the case runs. No other can alter its answers. */
  async coveredBy(one: SuiteCase, changes: readonly Change[]): Promise<(change: Change) => boolean> {
    const covered = (await this.run(one, changes)) && (await this.sessions.covered?.());
    return (change) => covered?.has(this.switched.numbers.get(change)?.switchNumber ?? -1) ?? true;
  }

  close(): Promise<void> {
    return this.sessions.close();
  }

  private async reopen(): Promise<void> {
    await this.sessions.close();
    this.sessions = this.open();
    this.runs = 0;
  }

  private open(): Sessions {
    return PLANS[this.builtWork.assignment.kind].first.open(this.builtWork, { mostCutoffs: 1 });
  }
}
