import { createInterface } from "node:readline";
import pLimit from "p-limit";
import type { Outline } from "../../assignment/plugin/types.ts";
import { GraderError } from "../../errors.ts";
import { startClock } from "../../sandbox/clock.ts";
import { launch, type Running } from "../../sandbox/process.ts";
import { COMPILE_SECONDS, type CompileError, type ForbiddenUse } from "../toolchain.ts";
import type { UsedFile } from "../work.ts";

/** Base64 by class name. */
export type Classes = Record<string, string>;

export interface JavacError extends CompileError {
  /** Such as "compiler.err.doesnt.exist". */
  code: string;
  /** The source text that the error points at. */
  quoted: string;
}

export interface Compiled {
  parts: {
    entry: string;
    package: string;
    outcome: { classes: Classes; supplied: Classes } | { errors: JavacError[] };
  }[];
  /** The files that the entries use, each with its name in the runner's stack traces. */
  files: (UsedFile & { inTraces: string })[];
  outlines: Omit<Outline, "comments">[];
  /** The work may load a class by reflection that no source mentions. */
  loadsByName: boolean;
  forbiddenUses: ForbiddenUse[];
}

export interface Compiler {
  compile<Result>(request: string): Promise<Result>;
  close(): void;
}

interface Server {
  running: Running;
  lines: AsyncIterator<string>;
}

/**
 * Keeps compiler/Server.java running. It compiles one submission at a time, so a hang or crash can be traced to that
 * submission, which is retried once in a new process. No other submission is affected.
 */
export function warmCompiler(command: readonly string[], setUp: string): Compiler {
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
        if (typeof result === "string") throw new GraderError(`The Java compiler failed twice on this work: ${result}`);
        return result;
      }),
    close() {
      isClosed = true;
      server?.running.kill();
    },
  };
}
