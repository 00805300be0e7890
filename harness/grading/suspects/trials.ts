import { sumBy } from "es-toolkit";
import type { Finding, Session } from "../../assignment/plugin/types.ts";
import { GraderError } from "../../errors.ts";
import { changesLine } from "../../languages/protocol.ts";
import type { Build } from "../../languages/toolchain.ts";
import type { Work } from "../../languages/work.ts";
import type { MarkedWork } from "../mark-work.ts";
import { type CaseRun, faultsOf, runCase } from "../run/case-run.ts";
import { mayShortenPauses } from "../run/plan.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { isSlowToStop } from "../sessions/cutoffs.ts";
import { withShortPauses } from "../sessions/pauses.ts";
import { RunnerLost } from "../sessions/runner-sessions.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { CALLS, FRAMEWORK, SHARED, SHARED_TYPED, type Way, withSeconds } from "../sessions/ways.ts";
import type { Check } from "./checks.ts";
import { type Edit, edited, keyOf, overlap } from "./edits.ts";
import type { Switched } from "./switched.ts";

/**
 * Effort is counted and not timed, so that a search ends at the same place on any machine. A unit is
 * about a millisecond on a modest one.
 */
const MOST_EFFORT = 7500;
const NEW_PROCESS = 60;
const LOST_PROCESS = 440;
/** Stopping a loop that never ends costs more than its steps do. */
const RUNAWAY = 8;
const KINDS: Record<Check["kind"], { way: Way; loadings: number; batch: number; reply: number }> = {
  module: { way: SHARED, loadings: 0, batch: 0.2, reply: 0.015 },
  program: { way: SHARED, loadings: 1, batch: 0, reply: 0 },
  tests: { way: FRAMEWORK, loadings: 1, batch: 2, reply: 1 },
  calls: { way: CALLS, loadings: 0, batch: 0.4, reply: 0.1 },
};
const CHARACTERS_IN_A_UNIT = 4000;
const STEPS_IN_A_UNIT = 20_000;
/** Work of this many characters takes twice as long to build as a short file. */
const SHORT_WORK = 6000;
const MOST_SECONDS = 1.5;
/** A program that never closes its files would use up what one process may have open. */
const RUNS_IN_A_PROCESS = 300;

export function effortOf({ replies, steps }: CaseRun, kind: Check["kind"], { loading }: Build): number {
  const { loadings, batch, reply } = KINDS[kind];
  const all = replies.flat();
  return (
    (loadings * loading + batch) * replies.filter(({ length }) => length > 0).length +
    (reply + steps / STEPS_IN_A_UNIT) * all.length +
    sumBy(all, ({ text }) => text.length) / CHARACTERS_IN_A_UNIT
  );
}

/**
 * Runs checks on the work with some edits made, in a process that is kept for as long as it lasts. Edits that are
 * behind switches cost nothing. For others, the work is built again.
 */
export class Trials {
  switched?: Switched;
  private effort = 0;
  private runs = 0;
  private rebuilt?: { key: string; builtWork?: BuiltWork };
  private readonly open = new Map<Check["kind"], { sessions: Sessions; builtWork: BuiltWork }>();

  constructor(
    private readonly marked: MarkedWork,
    private readonly build: (work: Work) => Promise<BuiltWork>,
  ) {}

  /** How much of its effort the search has spent, from 0 to 1 or a little more. */
  get spent(): number {
    return this.effort / MOST_EFFORT;
  }

  /** Nothing if the edits do not compile, or brought the process down. */
  async run(check: Check, edits: readonly Edit[]): Promise<Finding[] | undefined> {
    if (this.runs >= RUNS_IN_A_PROCESS) await this.close();
    const picks = edits.flatMap((edit) => this.switched?.numbers.get(edit) ?? []);
    const isSwitched = picks.length === edits.length;
    const builtWork = isSwitched ? (this.switched ?? this.marked).builtWork : await this.buildWith(edits, check.part);
    if (!builtWork) return undefined;
    const line = builtWork === this.marked.builtWork ? "" : changesLine(isSwitched ? picks : []);
    let findings: Finding[] = [];
    const judged = async (student: Session): Promise<void> => {
      findings = await check.run(student);
    };
    const session = this.sessionsFor(check.kind, builtWork).session(check.part, check.budget, line);
    const run = await runCase({ run: judged }, session).catch((error: unknown) => {
      if (!(error instanceof RunnerLost || error instanceof GraderError)) throw error;
    });
    if (run && !faultsOf(run).some((fault) => isSlowToStop(fault) || fault.kind === "not-run")) {
      const runaways = faultsOf(run).filter(({ kind }) => kind === "endless").length;
      this.effort += effortOf(run, check.kind, builtWork.build) + RUNAWAY * runaways;
      this.runs += KINDS[check.kind].loadings * run.replies.length;
      return findings;
    }
    this.effort += LOST_PROCESS;
    await this.close();
    return undefined;
  }

  /** Picks out the edits whose code the check runs. No other can alter its answers. `made` must be switched. */
  async coveredBy(check: Check, made: readonly Edit[]): Promise<(edit: Edit) => boolean> {
    const { numbers, changes = [] } = this.switched ?? {};
    const isSwitched = made.every((edit) => numbers?.has(edit));
    const covered =
      isSwitched && (await this.run(check, made)) && (await this.open.get(check.kind)?.sessions.covered?.());
    if (!covered) return () => true;
    const isRun = (edit: Edit): boolean => covered.has(numbers?.get(edit)?.switchNumber ?? -1);
    return (edit) =>
      numbers?.has(edit) ? isRun(edit) : edit.from === "" || changes.some((one) => overlap(one, edit) && isRun(one));
  }

  async close(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ sessions }) => sessions.close()));
    this.open.clear();
    this.runs = 0;
  }

  private async buildWith(edits: readonly Edit[], part: string): Promise<BuiltWork | undefined> {
    const key = keyOf(edits);
    if (this.rebuilt?.key !== key) {
      const builtWork = await this.build(edited(this.marked.work, edits));
      const size = sumBy(this.marked.marking.sources, ({ text }) => text.length);
      this.effort += builtWork.build.building * (1 + size / SHORT_WORK);
      this.rebuilt = { key, builtWork };
    }
    return this.rebuilt.builtWork?.build.unbuilt[part] ? undefined : this.rebuilt.builtWork;
  }

  private sessionsFor(kind: Check["kind"], builtWork: BuiltWork): Sessions {
    const limited = (): BuiltWork => ({
      ...withSeconds(builtWork, Math.min(MOST_SECONDS, builtWork.assignment.limits.seconds)),
      start: (job) => {
        this.effort += NEW_PROCESS;
        return (mayShortenPauses(builtWork.assignment) ? withShortPauses(builtWork) : builtWork).start(job);
      },
    });
    const way = this.marked.suiteResult.isTyped ? SHARED_TYPED : KINDS[kind].way;
    const current = this.open.get(kind) ?? { sessions: way.open(limited(), { mostCutoffs: 1 }), builtWork };
    if (current.builtWork !== builtWork) current.sessions.replaceWork?.(limited());
    this.open.set(kind, { ...current, builtWork });
    return current.sessions;
  }
}
