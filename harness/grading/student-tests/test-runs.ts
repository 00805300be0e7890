import { setTimeout } from "node:timers/promises";
import type { Budget } from "../../assignment/budget.ts";
import type { TestRequest } from "../../assignment/unit-tests/results.ts";
import { askTests, type TestRun } from "../../assignment/unit-tests/runs.ts";
import { BrokenTests } from "../../languages/broken-tests.ts";
import { changesLine } from "../../languages/protocol.ts";
import type { CompileError, StudentTests, TestStart, TestsBuild } from "../../languages/toolchain.ts";
import { oncePer } from "../../text/once-per.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import type { Sessions } from "../sessions/sessions.ts";
import { NOT_RUN } from "../sessions/test-sessions.ts";
import { FRAMEWORK } from "../sessions/ways.ts";
import type { Version } from "./versions.ts";

/** Tests of one file that are run together. */
export interface Batch {
  tests: StudentTests;
  /** Which of the file's `starts` runs them. */
  way: number;
  /** All if absent. */
  ids?: string[];
  budget: Budget;
}

export interface Run {
  results: TestRun[];
  passed: string[];
  failed: TestRun[];
  /** A test ended the process. Unless the run was given ids, any later ones are then unknown. */
  wasCutOff: boolean;
  /** The most that one test took. */
  steps: number;
  /** The switches that the tests passed, unless their process has ended. */
  covered(): Promise<Set<number> | undefined>;
}

export class OutOfTime extends Error {}

const builderFor = oncePer(({ build }: BuiltWork) => oncePer(build.withTests));

/** Runs one student's tests on one version after another, in a process that is kept for as long as it lasts. */
export class TestRuns {
  private readonly ways = new Map<number, { sessions: Sessions; builds: Map<BuiltWork, BuiltWork> }>();
  /** The build of the file that is being run. */
  private running?: TestsBuild;
  private isOver = false;

  /** The error, if the file does not compile. */
  async prepare(tests: StudentTests, { builtWork }: Version): Promise<TestsBuild | CompileError> {
    return builderFor(builtWork)(tests).catch((error: unknown) => {
      if (error instanceof BrokenTests) return error.error;
      throw error;
    });
  }

  /** With nothing left from any other run. */
  async runAfresh(batch: Batch, version: Version): Promise<Run> {
    await this.close();
    return this.run(batch, version);
  }

  async run(
    { tests, way, ids, budget }: Batch,
    { builtWork, switches = [] }: Version,
    mayStopEarly = false,
  ): Promise<Run> {
    this.running = await builderFor(builtWork)(tests);
    const sessions = this.sessionsFor(way, builtWork);
    // The right solution gets this line too, so that its runs are like any other.
    const session = sessions.session("", budget, changesLine(switches));
    const request: TestRequest = { visibility: "public", path: tests.file.path, ids, runsNoOthers: ids !== undefined };
    const { results: all } = await askTests({ ...request, mayStopEarly }, session);
    // A failure of a class or a file stands in the place of each test in it.
    const results = ids?.flatMap((id, i) => (all[i] ? { ...all[i], id } : [])) ?? all;
    return {
      results,
      passed: results.flatMap(({ id, outcome }) => (outcome === "passed" ? id : [])),
      // A test whose name comes from the solution's answers is missing where those differ, and has asserted nothing.
      failed: results.filter(({ outcome, fault }) => outcome === "failed" && fault !== NOT_RUN),
      wasCutOff: ["timeout", "memory", "output", "exit"].includes(all.at(-1)?.fault?.kind ?? ""),
      steps: session.steps,
      covered: async () => sessions.covered?.(),
    };
  }

  /** A later run gets a new process and a new working folder. */
  async close(): Promise<void> {
    await Promise.all([...this.ways.values()].map(({ sessions }) => sessions.close()));
    this.ways.clear();
  }

  /** Stops the current run, and refuses any other. */
  end(): Promise<void> {
    this.isOver = true;
    return this.close();
  }

  private sessionsFor(way: number, builtWork: BuiltWork): Sessions {
    const open = this.ways.get(way);
    const builds = open?.builds ?? new Map<BuiltWork, BuiltWork>();
    const tests = async (): Promise<TestStart> => this.running?.starts[way] as TestStart;
    const start: BuiltWork["start"] = (job) => (this.isOver ? Promise.reject(new OutOfTime()) : builtWork.start(job));
    const withTests = builds.get(builtWork) ?? { ...builtWork, build: { ...builtWork.build, tests }, start };
    const sessions = open?.sessions ?? FRAMEWORK.open(withTests);
    sessions.replaceWork?.(withTests);
    this.ways.set(way, { sessions, builds: builds.set(builtWork, withTests) });
    return sessions;
  }
}

/** Rejects with OutOfTime after `seconds` on the wall clock. */
export async function withTestRuns<T>(use: (runs: TestRuns) => Promise<T>, seconds?: number): Promise<T> {
  const runs = new TestRuns();
  const ended = new AbortController();
  const limit = seconds === undefined ? [] : [setTimeout(1000 * seconds, undefined, { signal: ended.signal })];
  try {
    return await Promise.race([use(runs), ...limit.map((over) => over.then(() => Promise.reject(new OutOfTime())))]);
  } finally {
    ended.abort();
    await runs.end();
  }
}
