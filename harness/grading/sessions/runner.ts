import { GraderError } from "../../errors.ts";
import { type Answer, newMarker, splitOutput } from "../../languages/protocol.ts";
import { startClock } from "../../sandbox/clock.ts";
import type { Ending, Running } from "../../sandbox/process.ts";

/** Why a runner ended before it had answered. */
export type Loss = { kind: "timeout" } | { kind: "output" } | ({ kind: "ended" } & Ending);

export interface Exchange {
  answers: Answer[];
  printed: string;
  /** The length of that each time a program read a typed line. */
  typedAt: number[];
  loss?: Loss;
}

/** How many answers there will be, or a function that gets each and says whether it is the last. */
type Expected = number | ((answer: Answer) => boolean);

export interface RunnerOptions {
  /** Slower, but if the runner is lost, it is then known which request caused that. */
  flushesEach?: boolean;
  /** Gets what a module prints, which is otherwise discarded. */
  onPrint?(text: string): void;
}

export const START_SECONDS = 60;
const MOST_ANSWER_LENGTH = 64 * 2 ** 20;

export const failureToStart = (loss: Loss): GraderError =>
  new GraderError(
    `The runtime did not start: ${loss.kind === "ended" ? loss.complaint.trim() || `status ${loss.status}` : loss.kind}`,
  );

/** The harness's end of one sandboxed process. */
export class Runner {
  /** The seconds that the current case may still take. */
  secondsLeft = START_SECONDS;
  /** The characters that a module may still write past the runner in the current case, or a program in its run. */
  room = Number.POSITIVE_INFINITY;
  /** It has ended, or has said that it will. */
  isEnding = false;
  private open?: Exchange & { expected: Expected; keepsPrints: boolean; resolve(exchange: Exchange): void };
  private loss?: Loss;
  private readonly gone: Promise<void>;

  /** Resolves once the runtime is up, so that no failure to start is ever blamed on the student. */
  static async start(running: Running, options: RunnerOptions, seed: number): Promise<Runner> {
    const marker = newMarker();
    const runner = new Runner(running, marker, options);
    const { loss } = await runner.exchange(
      `hello ${marker} ${options.flushesEach === true} ${options.onPrint !== undefined} ${seed}\n`,
      1,
    );
    if (!loss) return runner;
    throw failureToStart(loss);
  }

  private constructor(
    private readonly running: Running,
    marker: string,
    private readonly options: RunnerOptions,
  ) {
    let received = 0;
    const take = splitOutput(marker, {
      printed: (text) => this.printed(text),
      answered: (answer) => this.answered(answer),
    });
    running.output.setEncoding("utf8").on("data", (piece: string) => {
      received += piece.length;
      if (take(piece) > MOST_ANSWER_LENGTH) this.abandon({ kind: "output" });
    });
    const stopClock = startClock(
      {
        pid: running.pid,
        awaited: () => this.open,
        received: () => received,
        isFed: () => running.input.writableLength === 0,
      },
      (seconds) => {
        this.secondsLeft -= seconds;
        if (this.secondsLeft < 0) this.abandon({ kind: "timeout" });
      },
    );
    this.gone = running.ended.then((ending) => {
      stopClock();
      this.isEnding = true;
      this.loss ??= { kind: "ended", ...ending };
      this.settle(this.loss);
    });
  }

  /** The lines go with those of the next exchange. */
  send(lines: string): void {
    if (!this.running.input.writableCorked) this.running.input.cork();
    this.running.input.write(lines);
  }

  /** Sends lines and waits for their answers. */
  exchange(lines: string | Buffer, expected: Expected, keepsPrints = false): Promise<Exchange> {
    if (this.loss) return Promise.resolve({ answers: [], printed: "", typedAt: [], loss: this.loss });
    return new Promise((resolve) => {
      this.open = { answers: [], printed: "", typedAt: [], expected, keepsPrints, resolve };
      this.running.input.write(lines);
      this.running.input.uncork();
    });
  }

  async covered(): Promise<Set<number> | undefined> {
    const [answer] = this.isEnding ? [] : (await this.exchange("covered\n", 1)).answers;
    return answer && new Set(answer.text.match(/\d+/g)?.map(Number));
  }

  close(): Promise<void> {
    this.running.kill();
    return this.gone;
  }

  private printed(text: string): void {
    const kept = text.slice(0, Math.max(0, this.room));
    this.room -= text.length;
    if (this.open?.keepsPrints) this.open.printed += kept;
    else this.options.onPrint?.(kept);
    if (this.room < 0) this.abandon({ kind: "output" });
  }

  private answered(answer: Answer): void {
    if (!this.open) return;
    const { answers, expected, keepsPrints, printed, typedAt } = this.open;
    if (keepsPrints && answer.text === "" && !answer.fault) return void typedAt.push(printed.length);
    const isComplete = typeof expected === "number" ? answers.push(answer) === expected : expected(answer);
    if (answer.isLast) this.isEnding = true;
    if (answer.isLast || isComplete) this.settle();
  }

  private abandon(loss: Loss): void {
    this.isEnding = true;
    this.loss ??= loss;
    this.running.kill();
    this.settle(this.loss);
  }

  private settle(loss?: Loss): void {
    const { open } = this;
    this.open = undefined;
    open?.resolve({ answers: open.answers, printed: open.printed, typedAt: open.typedAt, loss });
  }
}
