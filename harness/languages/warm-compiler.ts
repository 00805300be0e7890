import { createInterface } from "node:readline";
import { isEqual } from "es-toolkit";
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
  command: readonly string[];
  running: Running;
  lines: AsyncIterator<string>;
}

/** Each language's last compiler, since one command may need it several times, and a cold one is slow. */
const spare = new Map<string, Server>();

function takeOrStart(title: string, command: readonly string[]): Server {
  const kept = spare.get(title);
  spare.delete(title);
  if (kept && isEqual(kept.command, command)) return kept;
  kept?.running.kill();
  const running = launch({ command });
  running.keepsUsRunning(false);
  return { command, running, lines: createInterface({ input: running.output })[Symbol.asyncIterator]() };
}

function putBack(title: string, server: Server): void {
  spare.get(title)?.running.kill();
  spare.set(title, server);
}

/**
 * Keeps a compiler running that answers each request with a line of JSON. It compiles one submission at a time, so a
 * hang or crash can be traced to that submission, which is retried once in another process. No other is affected.
 * `setUp` is sent first, and must undo any earlier one.
 */
export function warmCompiler(title: string, command: readonly string[], setUp = ""): Compiler {
  const inTurn = pLimit(1);
  const start = (): Server => {
    const started = takeOrStart(title, command);
    started.running.input.write(setUp);
    return started;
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
    running.keepsUsRunning(true);
    running.input.write(request);
    const line = await lines.next().finally(stopClock);
    if (line.value?.endsWith("}")) {
      running.keepsUsRunning(false);
      return JSON.parse(line.value);
    }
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
      if (server && inTurn.activeCount === 0) putBack(title, server);
      else server?.running.kill();
      server = undefined;
    },
  };
}
