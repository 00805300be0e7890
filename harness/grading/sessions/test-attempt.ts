import { type Budget, stepsOfTest } from "../../assignment/budget.ts";
import type { Fault } from "../../assignment/plugin/types.ts";
import type { TestName } from "../../assignment/unit-tests/results.ts";
import type { Answer, RawFault } from "../../languages/protocol.ts";
import { cutLine, readTestEvent, testsLine } from "../../languages/test-protocol.ts";
import type { TestStart } from "../../languages/toolchain.ts";
import { type BuiltWork, faultIn } from "./built-work.ts";
import { type Allowance, describeLoss, refuseMachineFault } from "./faults.ts";
import type { Runner } from "./runner.ts";
import type { TestResults } from "./test-results.ts";

/** `test` is the id of the test that made the call. */
export type CallListener = (call: string, test: string) => void;

/** The state of one file's tests, over all the processes that they take. */
export interface FileRun {
  builtWork: BuiltWork;
  start: TestStart;
  budget: Budget;
  results: TestResults;
  /** Of the whole submission so far. */
  runaways: RawFault[];
  /** Faults that fail no test. */
  others: Fault[];
  /** The tests that ran away or cost a process, each with the steps that it gets when the file is replayed. */
  cuts: Map<string, number>;
  timeouts: number;
  /** The runner saw that data which the tests share may have been changed. */
  usedStatics?: boolean;
  count(steps: number): void;
  onCall?: CallListener;
}

const allowanceOf = ({ budget, builtWork }: FileRun): Allowance => ({ ...budget, limits: builtWork.assignment.limits });

export const ALWAYS_EQUAL = "Your equals method is true of any two objects";

export function faultUnderTests(raw: RawFault, run: FileRun): Fault {
  if (raw.kind === "always-equal") {
    return { ...faultIn(run.builtWork, raw, allowanceOf(run)), message: `${ALWAYS_EQUAL} of ${raw.detail}` };
  }
  const { unbuilt } = run.start;
  const cause = raw.kind === "missing" && Object.hasOwn(unbuilt, raw.file) ? unbuilt[raw.file] : undefined;
  return cause ?? faultIn(run.builtWork, raw, allowanceOf(run));
}

/** Counted code is slower, and the clock ticks ten times a second. */
const withGrace = (seconds: number): number => 2 * seconds + 0.5;

/** Follows one process through a file, so as to know which test to blame if it is lost, and at which line. */
export class TestAttempt {
  private readonly open: TestName[] = [];
  private progress?: { loop: RawFault; steps: number };
  private stepsAtFirstProgress?: number;
  /** The current test's own, in seconds. 0 is none. */
  private timeOut = 0;
  private isDone = false;
  /** A replay would lose its process too: this one was lost outside any test, or in one that had run before. */
  cannotReplay = false;

  constructor(
    private readonly runner: Runner,
    private readonly run: FileRun,
  ) {}

  /** Resolves to whether the runner came to the end of the file. No ids means all. */
  async make(ids: readonly string[]): Promise<boolean> {
    const { start, budget, runaways, cuts } = this.run;
    this.restartClock();
    const request = start.prelude + cutLine(cuts) + testsLine(budget, runaways, ids);
    const { loss } = await this.runner.exchange(request, (answer) => this.onAnswer(answer));
    if (!loss) return this.isDone;
    refuseMachineFault(loss);
    const fault = describeLoss(loss, allowanceOf(this.run));
    const overran = `Your code took well over the test's own time-out of ${this.timeOut} seconds.`;
    this.blame(loss.kind === "timeout" && this.timeOut > 0 ? { ...fault, message: overran } : fault);
    return false;
  }

  private onAnswer({ text, steps, fault: raw, isLast }: Answer): boolean {
    const { run } = this;
    const event = readTestEvent(text, run.builtWork.build.locate);
    const fault = raw && faultUnderTests(raw, run);
    if (event.word === "progress" && raw) {
      this.progress = { loop: raw, steps };
      this.stepsAtFirstProgress ??= steps;
    }
    if (event.word === "limit") this.restartClock(event.seconds);
    if (event.word === "called") run.onCall?.(event.call, this.open.at(-1)?.id ?? "");
    if (event.word === "tampered" && fault) run.others.push(fault);
    if (event.word === "statics") run.usedStatics = true;
    if (event.word === "lost" && fault) this.blame(fault);
    if (event.word === "started") {
      this.open.push(event.test);
      this.restartClock();
    }
    if (event.word === "ended") {
      const { result } = event;
      const isNew = !run.results.has(result.id);
      if (isLast || (isNew && raw?.kind === "endless")) this.cutShort(result);
      if (isNew && fault?.kind === "memory" && this.progress) this.fail(result, fault);
      if (isNew && raw?.kind === "endless") run.runaways.push(raw);
      run.results.add(result, fault, steps);
      run.count(steps);
      // node:test reports a test's end after the next has started.
      const at = this.open.findLastIndex(({ id }) => id === result.id);
      if (at >= 0) this.open.splice(at, 1);
      this.progress = undefined;
      this.stepsAtFirstProgress = undefined;
      this.restartClock();
    }
    this.isDone = event.word === "done";
    return this.isDone;
  }

  private restartClock(timeOut = 0): void {
    const { seconds, outputKilobytes } = this.run.builtWork.assignment.limits;
    this.timeOut = timeOut;
    this.runner.secondsLeft = timeOut > 0 ? withGrace(timeOut) : seconds;
    this.runner.room = outputKilobytes * 1024;
  }

  private cutShort(test: TestName | undefined): void {
    const { results, cuts } = this.run;
    if (test?.title && !results.has(test.id)) cuts.set(test.id, this.stepsAtFirstProgress ?? 0);
    else this.cannotReplay = true;
  }

  /** For the loss of the process. */
  private blame(fault: Fault): void {
    const test = this.open.at(-1);
    this.cutShort(test);
    if (!test || !this.run.results.has(test.id)) this.fail(test, fault);
  }

  /** Code that was past its ordinary budget when it met another limit is a runaway, whichever that was. */
  private fail(test: TestName | undefined, fault: Fault): void {
    const { run, progress } = this;
    const inLoop = progress && faultUnderTests(progress.loop, run);
    if (inLoop && progress.steps >= stepsOfTest(run.budget, test?.id)) {
      run.runaways.push(progress.loop);
      run.results.blame(inLoop, test);
      return;
    }
    if (fault.kind === "timeout") run.timeouts++;
    run.results.blame({ ...fault, place: fault.place ?? inLoop?.place }, test);
  }
}
