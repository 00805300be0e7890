import type { Budget } from "../../assignment/budget.ts";
import type { Fault, Invocation, Reply } from "../../assignment/plugin/types.ts";
import { GraderError } from "../../errors.ts";
import {
  type Answer,
  caseLine,
  fileLines,
  filesIn,
  invocationLines,
  line,
  requestLines,
  standardErrorIn,
  wasReadAtOnce,
  withEnter,
} from "../../languages/protocol.ts";
import { oncePer } from "../../text/once-per.ts";
import { type BuiltWork, replyFrom } from "./built-work.ts";
import { Cutoffs, isSlowToStop } from "./cutoffs.ts";
import { type Allowance, describeLoss, NEVER_ENDS, refuseMachineFault, statusAfter } from "./faults.ts";
import { type Exchange, Runner, type RunnerOptions } from "./runner.ts";
import { type CountedSession, countedSession, type Game, type Sessions } from "./sessions.ts";
import { playSideBySide } from "./side-by-side.ts";
import { shownErrors } from "./standard-error.ts";

export interface SessionOptions extends RunnerOptions {
  mostCutoffs?: number;
}

interface Options extends SessionOptions {
  /** Each case gets a process of its own, with all of the student's files, loaded as the runtime itself loads them. */
  isPlain?: boolean;
  /** The work is loaded afresh for each request. */
  reloads?: boolean;
  /** A program gets its input a line at a time. */
  isTyped?: boolean;
}

/** Thrown where replies come in bulk, so that it is not known which request ended the runner. */
export class RunnerLost extends Error {}

interface OpenCase extends Allowance {
  part: string;
  /** The protocol's lines that open it. */
  opening: string;
  count(steps: number): void;
}

const FEWER_STEPS = 16;

const encodeOnce = oncePer((_request: object, encode: () => string) => Buffer.from(encode()));

/** Runs cases in one runner, which is replaced when the student's code brings it down. */
export class RunnerSessions implements Sessions {
  private runner?: Runner;
  /** The session, or the games, whose case the runner has open. */
  private owner?: object;
  private cutoffs: Cutoffs;

  constructor(
    private builtWork: BuiltWork,
    private options: Options,
  ) {
    this.cutoffs = new Cutoffs(builtWork.build, options.mostCutoffs);
  }

  session(part: string, budget: Budget, changes = ""): CountedSession {
    const opening = changes + caseLine("case", part, budget);
    return countedSession((count) => {
      const open: OpenCase = { ...budget, limits: this.builtWork.assignment.limits, part, opening, count };
      return { ask: (requests) => this.ask(open, requests), run: (invocation) => this.run(open, invocation) };
    });
  }

  /** Flushing each reply finds the request to blame, and the second try forgives a fault of the machine's. */
  async resuming<T>(task: () => Promise<T>): Promise<T> {
    try {
      return await task();
    } catch (error) {
      if (this.options.flushesEach || !(error instanceof RunnerLost || error instanceof GraderError)) throw error;
      await this.close();
      this.options = { ...this.options, flushesEach: true };
      this.cutoffs = new Cutoffs(this.builtWork.build, this.options.mostCutoffs);
      return task();
    }
  }

  /** The games share one case's time and room. If the runner is lost, they are played again in turn. */
  async sideBySide<T>(part: string, games: readonly Game<T>[]): Promise<T[] | undefined> {
    const { flushesEach, isPlain, reloads } = this.options;
    if (!games[0] || flushesEach || isPlain || reloads || this.cutoffs.whyNotRun(part)) return undefined;
    const runner = await this.runnerFor(games, part, caseLine("case", part, games[0].budget));
    const send = async (lines: string, count: number): Promise<Answer[]> => {
      const { answers } = await runner.exchange(lines, count);
      if (runner.isEnding) throw new RunnerLost();
      return answers;
    };
    const results = await playSideBySide(this.builtWork, part, games, send);
    const [wereApart] = await send("apart\n", 1);
    return wereApart?.text === "true" ? results : undefined;
  }

  async covered(): Promise<Set<number> | undefined> {
    return this.runner?.covered();
  }

  replaceWork(builtWork: BuiltWork): void {
    this.builtWork = builtWork;
    if (this.runner?.isEnding === false) this.runner.send(builtWork.build.runner.prelude);
  }

  async close(): Promise<void> {
    await this.runner?.close();
  }

  private async ask(open: OpenCase, requests: readonly string[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    while (replies.length < requests.length) {
      const rest = replies.length === 0 ? requests : requests.slice(replies.length);
      const fault = this.cutoffs.whyNotRun(open.part);
      if (fault) return [...replies, ...rest.map(() => ({ text: "", fault }))];
      const lines = this.options.reloads
        ? Buffer.from(rest.map((request) => open.opening + requestLines([request])).join(""))
        : encodeOnce(rest, () => requestLines(rest));
      const { answers, loss } = await this.exchange(open, lines, rest.length, false);
      for (const answer of answers) replies.push(replyFrom(this.builtWork, answer, open));
      if (loss) replies.push({ text: "", fault: describeLoss(loss, open) });
      if (loss || answers.at(-1)?.isLast) this.cutoffs.add(open.part, replies.at(-1)?.fault);
    }
    return replies;
  }

  private async run(open: OpenCase, invocation: Invocation): Promise<Reply> {
    const notRun = this.cutoffs.whyNotRun(open.part);
    if (notRun) return { text: "", fault: notRun };
    const { isTyped } = this.options;
    const lines = isTyped
      ? Buffer.from(invocationLines({ ...invocation, stdin: withEnter(invocation.stdin) }))
      : encodeOnce(invocation, () => invocationLines(invocation));
    const { answers, printed, typedAt, loss } = await this.exchange(open, lines, 1, true);
    const [answer] = answers;
    const fault = answer ? replyFrom(this.builtWork, answer, open).fault : loss && describeLoss(loss, open);
    if (isSlowToStop(fault)) this.cutoffs.add(open.part, fault);
    const exitedWell = answer
      ? answer.fault?.kind === "exit" && answer.fault.detail === "0"
      : loss?.kind === "ended" && loss.status === 0;
    const told = answer?.text ?? "";
    const reply: Reply = {
      text: printed,
      files: invocation.wantsFiles ? filesIn(told) : undefined,
      standardError: shownErrors(standardErrorIn(told), this.builtWork.build),
      typedAt: isTyped ? typedAt : wasReadAtOnce(told) ? [0] : undefined,
    };
    if (exitedWell || !fault) return reply;
    const located = loss?.kind === "output" ? await this.withItsLoop(fault, open, invocation) : fault;
    return { ...reply, fault: located, status: answer?.fault && statusAfter(answer.fault) };
  }

  private async exchange(open: OpenCase, lines: Buffer, count: number, isProgram: boolean): Promise<Exchange> {
    const runner = await this.runnerFor(open, open.part, open.opening);
    if (isProgram) runner.room = open.limits.outputKilobytes * 1024;
    const result = await runner.exchange(lines, count, isProgram);
    if (result.loss && !this.options.flushesEach) throw new RunnerLost();
    if (result.loss) refuseMachineFault(result.loss);
    for (const { steps } of result.answers) open.count(steps);
    return result;
  }

  /** Endless output is cut off from outside, which gives no line. With fewer steps, the code is stopped in its loop. */
  private async withItsLoop(flood: Fault, open: OpenCase, invocation: Invocation): Promise<Fault> {
    const steps = Math.floor(open.steps / FEWER_STEPS);
    if (steps < FEWER_STEPS) return flood;
    const { text, fault } = await this.session(open.part, { steps }).run(invocation);
    if (fault?.kind === "output") return fault;
    const wasFlooding = 2 * FEWER_STEPS * text.length > open.limits.outputKilobytes * 1024;
    return fault?.kind === "endless" && wasFlooding
      ? { ...flood, message: `${flood.message} ${NEVER_ENDS}`, place: fault.place }
      : flood;
  }

  private async runnerFor(owner: object, part: string, opening: string): Promise<Runner> {
    const { assignment, build, suppliedData, seed, start } = this.builtWork;
    const { isPlain, isTyped } = this.options;
    if (!this.runner || this.runner.isEnding || (isPlain && this.owner !== owner)) {
      await this.runner?.close();
      const { job, prelude } = isPlain ? (await build.plain()).runner(part) : build.runner;
      this.runner = await Runner.start(await start(job), this.options, seed);
      this.runner.send(prelude + (isTyped ? line("typed") : ""));
      this.owner = undefined;
    }
    if (this.owner !== owner) {
      this.owner = owner;
      this.runner.secondsLeft = assignment.limits.seconds;
      this.runner.room = assignment.limits.outputKilobytes * 1024;
      this.runner.send(isPlain ? opening : opening + fileLines(suppliedData));
    }
    return this.runner;
  }
}
