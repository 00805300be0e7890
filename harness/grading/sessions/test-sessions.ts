import type { Budget } from "../../assignment/budget.ts";
import type { Fault, Reply } from "../../assignment/plugin/types.ts";
import type { TestRequest } from "../../assignment/unit-tests/results.ts";
import { line, type RawFault } from "../../languages/protocol.ts";
import type { BuiltWork } from "./built-work.ts";
import { withSecondTry } from "./faults.ts";
import { Runner } from "./runner.ts";
import { type CountedSession, countedSession, type Sessions } from "./sessions.ts";
import { type CallListener, type FileRun, faultUnderTests, TestAttempt } from "./test-attempt.ts";
import { TestResults } from "./test-results.ts";

/** For one file. Each takes the whole time limit. */
const MOST_TIMEOUTS = 10;
export const TOO_MANY_TIMEOUTS = `This was not run, because ${MOST_TIMEOUTS} other tests in its file had passed the time limit.`;

/** The work can make any number of tests, and have each end its process. */
const MOST_CUTS = 50;

export const NOT_RUN: Fault = {
  kind: "crash",
  message:
    "With your code there are fewer tests than there should be. Where they are made from it, as from an enum, is something missing?",
};

/**
 * Runs a file of unit tests as its framework does: all in one go, in their order. When a test brings the process
 * down, it alone fails. A new process replays the file with that test cut short, so that the later tests find what
 * the earlier ones left for them.
 */
export class TestSessions implements Sessions {
  private runner?: Runner;
  private startedFor?: BuiltWork;
  private sentCode?: string;
  /** Of the last run that was no retry. */
  private usedStatics?: boolean;
  private readonly runaways: RawFault[] = [];

  constructor(
    private builtWork: BuiltWork,
    private readonly onCall?: CallListener,
  ) {}

  session(_part: string, budget: Budget, changes = ""): CountedSession {
    return countedSession((count) => ({
      ask: ([request = ""]) => this.ask(JSON.parse(request), budget, changes, count),
    }));
  }

  async covered(): Promise<Set<number> | undefined> {
    return this.runner?.covered();
  }

  replaceWork(builtWork: BuiltWork): void {
    this.builtWork = builtWork;
  }

  async close(): Promise<void> {
    await this.runner?.close();
  }

  private async ask(
    { visibility, path, ids, runsNoOthers, mayStopEarly, needs, listsSteps, excused }: TestRequest,
    budget: Budget,
    changes: string,
    count: FileRun["count"],
  ): Promise<Reply[]> {
    const { builtWork, runaways } = this;
    const results = new TestResults(ids);
    const unbuilt = builtWork.assignment.parts.flatMap(({ id }) => builtWork.build.unbuilt[id] ?? []);
    if (unbuilt[0] && unbuilt.length === builtWork.assignment.parts.length) {
      if (needs) return [];
      results.blame(unbuilt.find(({ place }) => place) ?? unbuilt[0]);
      return results.replies();
    }
    const plainStart = await builtWork.build.tests(visibility, path);
    if (needs === "fresh-statics" && plainStart.hasStatics === undefined) return [];
    if (needs === "static-fields" && !plainStart.hasStatics && !this.usedStatics) return [];
    const modes = [this.onCall ? line("listen") : "", mayStopEarly && plainStart.canStopEarly ? line("bail") : ""];
    const start = { ...plainStart, prelude: modes.join("") + changes + plainStart.prelude };
    const run: FileRun = {
      builtWork,
      start,
      budget,
      results,
      runaways,
      others: [],
      cuts: new Map(),
      timeouts: 0,
      count,
      onCall: this.onCall,
    };
    await this.runFile(run, runsNoOthers ? results.remaining : []);
    if (!needs) this.usedStatics = run.usedStatics;
    if (start.unrun) results.blame(faultUnderTests(start.unrun, run));
    else if (ids) results.blame(NOT_RUN);
    const others = run.others.filter(({ message }) => !excused?.includes(message));
    return [...results.replies(listsSteps), ...others.map((fault) => ({ text: "", fault }))];
  }

  /** No ids means all. */
  private async runFile(run: FileRun, first: string[]): Promise<void> {
    const { results } = run;
    for (let ids = first; ; ) {
      const before = results.size;
      const { isDone, cannotReplay } = await withSecondTry(() => this.attempt(run, ids));
      if (run.timeouts >= MOST_TIMEOUTS) results.blame({ kind: "not-run", message: TOO_MANY_TIMEOUTS });
      if (isDone || results.remaining.length === 0 || (ids.length > 0 && results.size === before)) return;
      if (ids.length > 0 || cannotReplay || run.cuts.size > MOST_CUTS) ids = results.remaining;
    }
  }

  private async attempt(run: FileRun, ids: readonly string[]): Promise<{ isDone: boolean; cannotReplay: boolean }> {
    const { needsOwnProcess, holdsWork, code } = run.start;
    if (!this.runner || this.runner.isEnding || needsOwnProcess || (holdsWork && this.startedFor !== this.builtWork)) {
      this.startedFor = this.builtWork;
      await this.runner?.close();
      const running = await this.builtWork.start(run.start.job);
      this.runner = await Runner.start(running, { flushesEach: true }, this.builtWork.seed);
      this.sentCode = undefined;
    }
    if (code && code !== this.sentCode) this.runner.send(code);
    this.sentCode = code;
    run.results.keepsOthers = ids.length === 0;
    const before = run.results.size;
    const attempt = new TestAttempt(this.runner, run);
    const isDone = await attempt.make(ids);
    return { isDone, cannotReplay: attempt.cannotReplay || run.results.size === before };
  }
}
