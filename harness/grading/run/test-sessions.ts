import type { Budget } from "../../assignment/budget.ts";
import type { Fault, Reply } from "../../assignment/plugin/types.ts";
import type { TestName, TestRequest } from "../../assignment/tests/results.ts";
import { GraderError } from "../../errors.ts";
import type { Answer, RawFault } from "../../languages/protocol.ts";
import { readTestEvent, testsLine } from "../../languages/test-protocol.ts";
import type { TestStart } from "../../languages/toolchain.ts";
import { type BuiltWork, type CountedSession, faultIn, type Sessions } from "./built-work.ts";
import { type Allowance, describeLoss, refuseMachineFault } from "./faults.ts";
import { Runner } from "./runner.ts";
import { TestResults } from "./test-results.ts";

/** For one file. Each takes the whole time limit. */
const MOST_TIMEOUTS = 10;
export const TOO_MANY_TIMEOUTS = `This was not run, because ${MOST_TIMEOUTS} other tests in its file had passed the time limit.`;

const NOT_RUN: Fault = {
  kind: "crash",
  message:
    "With your code there are fewer tests than there should be. Where they are made from it, as from an enum, is something missing?",
};

/** Counted code is slower, and the clock ticks ten times a second. */
const withGrace = (seconds: number): number => 2 * seconds + 0.5;

/** One file's tests, on their way. */
interface FileRun {
  start: TestStart;
  budget: Budget;
  results: TestResults;
  /** Faults that fail no test. */
  others: Fault[];
  timeouts: number;
  steps: number;
}

/**
 * Runs a file of unit tests as its framework does: all in one go, in their order. When a test brings the process
 * down, it alone fails, and a new process takes those that are left.
 */
export class TestSessions implements Sessions {
  private runner?: Runner;
  private readonly runaways: RawFault[] = [];

  constructor(private readonly builtWork: BuiltWork) {}

  session(_part: string, budget: Budget): CountedSession {
    const session = {
      steps: 0,
      run: () => Promise.reject(new GraderError("Unit tests run no program.")),
      ask: async ([request = ""]: readonly string[]): Promise<Reply[]> => {
        const { visibility, path, ids }: TestRequest = JSON.parse(request);
        const { assignment, build } = this.builtWork;
        const results = new TestResults(ids);
        const unbuilt = assignment.parts.flatMap(({ id }) => build.unbuilt[id] ?? []);
        if (unbuilt[0] && unbuilt.length === assignment.parts.length) {
          results.blame(unbuilt.find(({ place }) => place) ?? unbuilt[0]);
          return results.replies();
        }
        const start = await build.tests(visibility, path);
        const run: FileRun = { start, budget, results, others: [], timeouts: 0, steps: 0 };
        await this.runFile(run, ids === undefined);
        session.steps = Math.max(session.steps, run.steps);
        return [...results.replies(), ...run.others.map((fault) => ({ text: "", fault }))];
      },
    };
    return session;
  }

  async close(): Promise<void> {
    await this.runner?.close();
  }

  private async runFile(run: FileRun, isListing: boolean): Promise<void> {
    const { results, start } = run;
    for (let ids: string[] = []; ; ids = results.remaining) {
      const before = results.remaining.length;
      const isDone = await this.attempt(run, ids).catch((error: unknown) => {
        if (error instanceof GraderError) return this.attempt(run, results.remaining);
        throw error;
      });
      if (isDone || results.remaining.length === before || results.remaining.length === 0) break;
      if (run.timeouts >= MOST_TIMEOUTS) results.blame({ kind: "not-run", message: TOO_MANY_TIMEOUTS });
      if (results.remaining.length === 0) break;
    }
    const unrun = start.unrun && this.faultOf(start.unrun, run);
    if (unrun || !isListing) results.blame(unrun ?? NOT_RUN);
  }

  /** Resolves to whether the runner came to the end of the file. */
  private async attempt(run: FileRun, ids: readonly string[]): Promise<boolean> {
    const { assignment, build } = this.builtWork;
    const { budget, results } = run;
    const runner = await this.runnerFor(run.start);
    const open: TestName[] = [];
    let [sighting, limit, isDone]: [Answer | undefined, number, boolean] = [undefined, 0, false];
    const restart = (seconds = 0): void => {
      limit = seconds;
      runner.secondsLeft = seconds > 0 ? withGrace(seconds) : assignment.limits.seconds;
      runner.room = assignment.limits.outputKilobytes * 1024;
    };
    const blame = (fault: Fault): void => {
      const isRunaway = sighting?.fault && sighting.steps >= budget.steps;
      const seen = sighting?.fault && this.faultOf(sighting.fault, run);
      if (isRunaway && sighting?.fault) this.runaways.push(sighting.fault);
      else if (fault.kind === "timeout") run.timeouts++;
      results.blame(isRunaway && seen ? seen : { ...fault, place: fault.place ?? seen?.place }, open.at(-1));
    };

    const hear = (answer: Answer): boolean => {
      const event = readTestEvent(answer.text, build.locate);
      const fault = answer.fault && this.faultOf(answer.fault, run);
      if (event.word === "seen") sighting = answer;
      else if (event.word === "limit") restart(event.seconds);
      else if (event.word === "reached" && fault) run.others.push(fault);
      else if (event.word === "lost") blame(fault ?? NOT_RUN);
      else if (event.word === "started") {
        open.push(event.test);
        restart();
      } else if (event.word === "ended") {
        if (fault?.kind === "memory" && sighting) blame(fault);
        else if (answer.fault?.kind === "endless") this.runaways.push(answer.fault);
        results.add(event.result, fault);
        run.steps = Math.max(run.steps, answer.steps);
        if (open.at(-1)?.id === event.result.id) open.pop();
        sighting = undefined;
        restart();
      }
      isDone = event.word === "done";
      return isDone;
    };

    restart();
    const request = run.start.prelude + testsLine(budget, this.runaways, ids);
    const { loss } = await runner.exchange(request, hear);
    if (!loss) return isDone;
    refuseMachineFault(loss);
    const fault = describeLoss(loss, this.allowanceOf(run));
    const overran = `Your code took well over the test's own time-out of ${limit} seconds.`;
    blame(loss.kind === "timeout" && limit > 0 ? { ...fault, message: overran } : fault);
    return false;
  }

  private async runnerFor({ job }: TestStart): Promise<Runner> {
    if (!this.runner || this.runner.isSpent) {
      await this.runner?.close();
      this.runner = await Runner.start(await this.builtWork.start(job), { flushesEach: true }, this.builtWork.seed);
    }
    return this.runner;
  }

  private allowanceOf({ budget }: FileRun): Allowance {
    return { ...budget, limits: this.builtWork.assignment.limits };
  }

  private faultOf(raw: RawFault, run: FileRun): Fault {
    const unbuilt = raw.kind === "lacks" && Object.hasOwn(run.start.unbuilt, raw.file) && run.start.unbuilt[raw.file];
    return unbuilt || faultIn(this.builtWork, raw, this.allowanceOf(run));
  }
}
