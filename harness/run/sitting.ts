import { constants } from "node:os";
import type { Assignment } from "../assignment/assignment.ts";
import type { Build } from "../build/toolchain.ts";
import { GraderError } from "../errors.ts";
import type { Fault, Invocation, Reply, Session } from "../plugin.ts";
import type { Running } from "../sandbox/process.ts";
import { type Allowance, describeLoss, describeRawFault, notRun } from "./faults.ts";
import { type Answer, invocationLines } from "./protocol.ts";
import { type Exchange, type Loss, Runner, type RunnerOptions } from "./runner.ts";

export interface Candidate {
  assignment: Assignment;
  build: Build;
  start(): Promise<Running>;
}

export interface CountedSession extends Session {
  /** The most steps that one request has taken. */
  readonly steps: number;
}

/** Thrown in place of a fault where the first loss of a runner is not yet held against the student. */
class RunnerLost extends Error {}

const STRIKES = 3;
const { SIGKILL, SIGTERM, SIGINT, SIGHUP } = constants.signals;
const KILLED_STATUSES = [SIGKILL, SIGTERM, SIGINT, SIGHUP].map((signal) => 128 + signal);

const encoded = new WeakMap<object, Buffer>();
function encodeOnce(value: object, encode: () => string): Buffer {
  const bytes = encoded.get(value) ?? Buffer.from(encode());
  encoded.set(value, bytes);
  return bytes;
}

/** One submission's way through its cases: one runner, replaced when the student's code brings it down. */
export class Sitting {
  private runner?: Runner;
  /** The session whose case the runner has open. */
  private owner?: Session;
  private readonly strikes = new Map<string, Fault[]>();

  constructor(
    private readonly candidate: Candidate,
    private readonly options: RunnerOptions,
  ) {}

  /** A session loses its state when another is used in between. */
  session(part: string, steps: number, isForEfficiency = false): CountedSession {
    const allowance: Allowance = { steps, isForEfficiency, limits: this.candidate.assignment.limits };

    const exchange = async (lines: Buffer, count: number, outputLimit?: number): Promise<Exchange> => {
      const runner = await this.runnerFor(session, `case ${part} ${steps}\n`);
      const result = await runner.exchange(lines, count, outputLimit);
      if (result.loss) this.refuseDoubtful(result.loss);
      for (const answer of result.answers) session.steps = Math.max(session.steps, answer.steps);
      return result;
    };

    const session = {
      steps: 0,
      ask: async (requests: readonly string[]): Promise<Reply[]> => {
        const replies: Reply[] = [];
        while (replies.length < requests.length) {
          const rest = replies.length === 0 ? requests : requests.slice(replies.length);
          const obstacle = this.obstacle(part);
          if (obstacle) return [...replies, ...rest.map(() => ({ text: "", fault: obstacle }))];
          const { answers, loss } = await exchange(
            encodeOnce(rest, () => `?${rest.join("\n?")}\n`),
            rest.length,
          );
          for (const answer of answers) replies.push(this.toReply(answer, allowance));
          if (loss) replies.push({ text: "", fault: describeLoss(loss, allowance) });
          if (loss || answers.at(-1)?.isLast) this.strike(part, replies.at(-1)?.fault);
        }
        return replies;
      },
      run: async (invocation: Invocation): Promise<Reply> => {
        const obstacle = this.obstacle(part);
        if (obstacle) return { text: "", fault: obstacle };
        const lines = encodeOnce(invocation, () => invocationLines(invocation));
        const {
          answers: [answer],
          printed,
          loss,
        } = await exchange(lines, 1, allowance.limits.outputKilobytes * 1024);
        const fault = answer ? this.toReply(answer, allowance).fault : loss && describeLoss(loss, allowance);
        if (fault?.kind === "timeout" || fault?.kind === "memory") this.strike(part, fault);
        const exitedWell = answer
          ? answer.fault?.kind === "exit" && answer.fault.detail === "0"
          : loss?.kind === "ended" && loss.status === 0;
        return { text: printed, fault: exitedWell ? undefined : fault };
      },
    };
    return session;
  }

  async close(): Promise<void> {
    await this.runner?.close();
  }

  private async runnerFor(session: Session, caseLine: string): Promise<Runner> {
    if (!this.runner || this.runner.isSpent) {
      await this.runner?.close();
      this.runner = await Runner.start(await this.candidate.start(), this.options);
      this.runner.send(this.candidate.build.prelude);
      this.owner = undefined;
    }
    if (this.owner !== session) {
      this.owner = session;
      this.runner.secondsLeft = this.candidate.assignment.limits.seconds;
      this.runner.send(caseLine);
    }
    return this.runner;
  }

  private refuseDoubtful(loss: Loss): void {
    if (!this.options.flushesEach) throw new RunnerLost();
    if (loss.kind !== "ended") return;
    if (KILLED_STATUSES.includes(loss.status ?? 0)) {
      throw new GraderError("Its process was killed from outside, twice. The machine may be short of memory.");
    }
    if (/No space left on device|ENOSPC/.test(loss.complaint)) throw new GraderError("The disk is full.");
  }

  private obstacle(part: string): Fault | undefined {
    const [first, ...others] = this.strikes.get(part) ?? [];
    return this.candidate.build.unbuilt[part] ?? (first && others.length + 1 >= STRIKES ? notRun(first) : undefined);
  }

  private strike(part: string, fault: Fault | undefined): void {
    if (fault) this.strikes.set(part, [...(this.strikes.get(part) ?? []), fault]);
  }

  private toReply({ text, fault }: Answer, allowance: Allowance): Reply {
    if (!fault) return { text };
    const place = this.candidate.build.locate({ file: fault.file, line: fault.line });
    return { text, fault: describeRawFault(fault, place.file ? place : undefined, allowance) };
  }
}

/**
 * Runs `work` with replies in bulk. If a runner is lost, calls it again with a reply at a time: that finds the
 * request to blame, and gives a second chance where the machine was at fault.
 */
export async function sit<T>(candidate: Candidate, work: (sitting: Sitting) => Promise<T>): Promise<T> {
  const attempt = (flushesEach: boolean): Promise<T> => {
    const sitting = new Sitting(candidate, { flushesEach });
    return work(sitting).finally(() => sitting.close());
  };
  return attempt(false).catch((error: unknown) => {
    if (error instanceof RunnerLost || error instanceof GraderError) return attempt(true);
    throw error;
  });
}
