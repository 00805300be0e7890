import { createInterface } from "node:readline";
import pLimit from "p-limit";
import { GraderError } from "../errors.ts";
import { startClock } from "../sandbox/clock.ts";
import { launch, type Running } from "../sandbox/process.ts";
import { COMPILE_SECONDS } from "./toolchain.ts";

export interface Compiler {
  compile<Result>(request: string): Promise<Result>;
  close(): void;
}

interface Server {
  running: Running;
  lines: AsyncIterator<string>;
}

/**
 * Keeps a compiler that answers each request with a line of JSON running. It compiles one submission at a time, so a hang or crash can be traced to that
 * submission, which is retried once in a new process. No other submission is affected.
 */
export function warmCompiler(title: string, command: readonly string[], setUp: string): Compiler {
  const inTurn = pLimit(1);
  const start = (): Server => {
    const running = launch({ command });
    running.input.write(setUp);
    return { running, lines: createInterface({ input: running.output })[Symbol.asyncIterator]() };
  };
  let server: Server | undefined = start();
  let isClosed = false;

  async function attempt<Result>(request: string): Promise<Result | string> {
    if (isClosed) return "the run is over";
    server ??= start();
    const { running, lines } = server;
    let seconds = 0;
    const stopClock = startClock(
      { pid: running.pid, awaited: () => request, received: () => 0, isFed: () => running.input.writableLength === 0 },
      (spent) => {
        seconds += spent;
        if (seconds > COMPILE_SECONDS) running.kill();
      },
    );
    running.input.write(request);
    const line = await lines.next().finally(stopClock);
    if (line.value?.endsWith("}")) return JSON.parse(line.value);
    server = undefined;
    running.kill();
    const { complaint, status } = await running.ended;
    if (seconds > COMPILE_SECONDS) return `it was still busy after ${COMPILE_SECONDS} seconds`;
    return complaint.trim().split("\n")[0] || `it ended with status ${status}`;
  }

  return {
    compile: <Result>(request: string) =>
      inTurn(async () => {
        const first = await attempt<Result>(request);
        const result = typeof first === "string" ? await attempt<Result>(request) : first;
        if (typeof result === "string")
          throw new GraderError(`The ${title} compiler failed twice on this work: ${result}`);
        return result;
      }),
    close() {
      isClosed = true;
      server?.running.kill();
    },
  };
}
