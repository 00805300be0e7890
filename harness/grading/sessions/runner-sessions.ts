import type { Budget } from "../../assignment/budget.ts";
import type { Fault, Invocation, Reply } from "../../assignment/plugin/types.ts";
import { GraderError } from "../../errors.ts";
import {
  type Answer,
  caseLine,
  fileLines,
  filesIn,
  invocationLines,
  requestLines,
  standardErrorIn,
} from "../../languages/protocol.ts";
import {
  type BuiltWork,
  type CountedSession,
  type Game,
  isSlowToStop,
  Obstacles,
  replyFrom,
  type Sessions,
  type SwitchedSessions,
} from "./built-work.ts";
import { type Allowance, describeLoss, NEVER_ENDS, refuseMachineFault, statusAfter } from "./faults.ts";
import { type Exchange, Runner, type RunnerOptions } from "./runner.ts";
import { playSideBySide } from "./side-by-side.ts";
import { shownErrors } from "./standard-error.ts";

interface RunnerSessionOptions extends RunnerOptions {
  /** Each case gets a process of its own, with all of the student's files, loaded as the runtime itself loads them. */
  isPlain?: boolean;
  /** The work is loaded afresh for each request. */
  forgetsRequests?: boolean;
  mostStrikes?: number;
}

/** Thrown in place of a fault where the first loss of a runner is not yet held against the student. */
export class RunnerLost extends Error {}

const FEWER_STEPS = 16;

const encoded = new WeakMap<object, Buffer>();
function encodeOnce(value: object, encode: () => string): Buffer {
  const bytes = encoded.get(value) ?? Buffer.from(encode());
  encoded.set(value, bytes);
  return bytes;
}

/** One submission's way through its cases: one runner, replaced when the student's code brings it down. */
export class RunnerSessions implements SwitchedSessions {
  private runner?: Runner;
  /** The session, or the games, whose case the runner has open. */
  private owner?: object;
  private readonly obstacles: Obstacles;

  constructor(
    private readonly builtWork: BuiltWork,
    private readonly options: RunnerSessionOptions,
  ) {
    this.obstacles = new Obstacles(builtWork.build, options.mostStrikes);
  }

  session(part: string, budget: Budget, changes = ""): CountedSession {
    const allowance: Allowance = { ...budget, limits: this.builtWork.assignment.limits };
    const opening = changes + caseLine("case", part, budget);

    const exchange = async (lines: Buffer, count: number, isProgram: boolean): Promise<Exchange> => {
      const runner = await this.runnerFor(session, part, opening);
      if (isProgram) runner.room = allowance.limits.outputKilobytes * 1024;
      const result = await runner.exchange(lines, count, isProgram);
      if (result.loss && !this.options.flushesEach) throw new RunnerLost();
      if (result.loss) refuseMachineFault(result.loss);
      for (const answer of result.answers) session.steps = Math.max(session.steps, answer.steps);
      return result;
    };
    const toReply = (answer: Answer): Reply => replyFrom(this.builtWork, answer, allowance);

    const session = {
      steps: 0,
      ask: async (requests: readonly string[]): Promise<Reply[]> => {
        const replies: Reply[] = [];
        while (replies.length < requests.length) {
          const rest = replies.length === 0 ? requests : requests.slice(replies.length);
          const obstacle = this.obstacles.of(part);
          if (obstacle) return [...replies, ...rest.map(() => ({ text: "", fault: obstacle }))];
          const lines = this.options.forgetsRequests
            ? Buffer.from(rest.map((request) => opening + requestLines([request])).join(""))
            : encodeOnce(rest, () => requestLines(rest));
          const { answers, loss } = await exchange(lines, rest.length, false);
          for (const answer of answers) replies.push(toReply(answer));
          if (loss) replies.push({ text: "", fault: describeLoss(loss, allowance) });
          if (loss || answers.at(-1)?.isLast) this.obstacles.strike(part, replies.at(-1)?.fault);
        }
        return replies;
      },
      run: async (invocation: Invocation): Promise<Reply> => {
        const obstacle = this.obstacles.of(part);
        if (obstacle) return { text: "", fault: obstacle };
        const lines = encodeOnce(invocation, () => invocationLines(invocation));
        const { answers, printed, loss } = await exchange(lines, 1, true);
        const [answer] = answers;
        const fault = answer ? toReply(answer).fault : loss && describeLoss(loss, allowance);
        if (isSlowToStop(fault)) this.obstacles.strike(part, fault);
        const exitedWell = answer
          ? answer.fault?.kind === "exit" && answer.fault.detail === "0"
          : loss?.kind === "ended" && loss.status === 0;
        const files = invocation.wantsFiles ? filesIn(answer?.text ?? "") : undefined;
        const standardError = shownErrors(standardErrorIn(answer?.text ?? ""), this.builtWork.build);
        if (exitedWell || !fault) return { text: printed, files, standardError };
        const told = loss?.kind === "output" ? await this.withItsLoop(fault, part, budget, invocation) : fault;
        return { text: printed, files, standardError, fault: told, status: answer?.fault && statusAfter(answer.fault) };
      },
    };
    return session;
  }

  /** The games share one case's time and room. Whatever ends the runner is looked into with the games in turn. */
  async sideBySide<T>(part: string, games: readonly Game<T>[]): Promise<T[] | undefined> {
    const { flushesEach, isPlain } = this.options;
    if (!games[0] || flushesEach || isPlain || this.obstacles.of(part)) return undefined;
    const runner = await this.runnerFor(games, part, caseLine("case", part, games[0].budget));
    const send = async (lines: string, count: number): Promise<Answer[]> => {
      const { answers } = await runner.exchange(lines, count);
      if (runner.isSpent) throw new RunnerLost();
      return answers;
    };
    const results = await playSideBySide(this.builtWork, part, games, send);
    const [wereApart] = await send("apart\n", 1);
    return wereApart?.text === "true" ? results : undefined;
  }

  async covered(): Promise<Set<number> | undefined> {
    return this.runner?.covered();
  }

  async close(): Promise<void> {
    await this.runner?.close();
  }

  /** A flood is cut off from outside, at no line. With fewer steps it is stopped from within, in its loop. */
  private async withItsLoop(flood: Fault, part: string, budget: Budget, invocation: Invocation): Promise<Fault> {
    const steps = Math.floor(budget.steps / FEWER_STEPS);
    if (steps < FEWER_STEPS) return flood;
    const { text, fault } = await this.session(part, { steps }).run(invocation);
    if (fault?.kind === "output") return fault;
    const wasFlooding = 2 * FEWER_STEPS * text.length > this.builtWork.assignment.limits.outputKilobytes * 1024;
    return fault?.kind === "endless" && wasFlooding
      ? { ...flood, message: `${flood.message} ${NEVER_ENDS}`, place: fault.place }
      : flood;
  }

  private async runnerFor(owner: object, part: string, opening: string): Promise<Runner> {
    const { assignment, build, suppliedData, seed, start } = this.builtWork;
    const { isPlain } = this.options;
    if (!this.runner || this.runner.isSpent || (isPlain && this.owner !== owner)) {
      await this.runner?.close();
      const { job, prelude } = isPlain ? (await build.plain()).runner(part) : build.runner;
      this.runner = await Runner.start(await start(job), this.options, seed);
      this.runner.send(prelude);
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

/**
 * Runs `work` with replies in bulk. If a runner is lost, calls it again with a reply at a time: that finds the
 * request to blame, and gives a second chance where the machine was at fault.
 */
export async function withRunner<T>(
  builtWork: BuiltWork,
  work: (sessions: Sessions) => Promise<T>,
  options: Pick<RunnerSessionOptions, "isPlain" | "forgetsRequests"> = {},
): Promise<T> {
  const attempt = (flushesEach: boolean): Promise<T> => {
    const sessions = new RunnerSessions(builtWork, { ...options, flushesEach });
    return work(sessions).finally(() => sessions.close());
  };
  return attempt(false).catch((error: unknown) => {
    if (error instanceof RunnerLost || error instanceof GraderError) return attempt(true);
    throw error;
  });
}
