/** What a long command is doing, on standard error. */
import { printable } from "../text/printable.ts";

const BAR_WIDTH = 20;

interface Count {
  done: number;
  total: number;
  /** The name of the item in progress. */
  now?: string;
}

interface Output {
  stream: Pick<NodeJS.WriteStream, "write"> & Partial<Pick<NodeJS.WriteStream, "isTTY" | "columns">>;
  /** The interval between log lines. Some CI systems end a job that stays silent. */
  seconds: number;
}

let show: ((stage: string, count?: Count) => void) | undefined;

/** Does nothing outside `withProgress`. A log gets a line as each stage with a count begins. */
export const showProgress = (stage: string, count?: Count): void => show?.(stage, count);

/** Until `work` is done, a terminal has one line that redraws itself, and a log gets a line at intervals. */
export async function withProgress<T>(
  firstStage: string,
  work: () => Promise<T>,
  { stream, seconds }: Output = { stream: process.stderr, seconds: 15 },
): Promise<T> {
  const started = performance.now();
  let current: { stage: string; count?: Count } = { stage: firstStage };
  const draw = (): void => {
    const line = describe(current.stage, current.count, (performance.now() - started) / 1000, stream.isTTY);
    stream.write(stream.isTTY ? `${CLEAR}${line.slice(0, (stream.columns || 80) - 1)}` : `${line}\n`);
  };
  show = (stage, count) => {
    const begins = stage !== current.stage && count !== undefined;
    current = { stage, count };
    if (begins || stream.isTTY) draw();
  };
  const timer = setInterval(draw, 1000 * (stream.isTTY ? 1 : seconds)).unref();
  if (stream.isTTY) draw();
  try {
    return await work();
  } finally {
    clearInterval(timer);
    show = undefined;
    if (stream.isTTY) stream.write(CLEAR);
  }
}

const CLEAR = "\r\x1b[K";

function describe(stage: string, count: Count | undefined, seconds: number, hasBar = false): string {
  const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  if (!count) return `[${time}] ${printable(stage)}`;
  const { done, total, now } = count;
  const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / Math.max(1, total))).padEnd(BAR_WIDTH, "-");
  const text = `${stage}${hasBar ? ` [${bar}]` : ":"} ${done} of ${total} done${now ? `, now ${now}` : ""}`;
  return `[${time}] ${printable(text).replace(/\s/g, " ")}`;
}

/** Shows a stage with none done. Call the result as each is. */
export function progressOf(stage: string, total: number): () => void {
  let done = 0;
  const advance = (): void => showProgress(stage, { done: done++, total });
  advance();
  return advance;
}
