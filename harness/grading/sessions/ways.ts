/** The ways in which work can be run. Every session is opened here. */
import type { BuiltWork } from "./built-work.ts";
import { plainRuns } from "./plain-run.ts";
import { RunnerSessions, type SessionOptions } from "./runner-sessions.ts";
import { resuming, type Sessions } from "./sessions.ts";
import { TestSessions } from "./test-sessions.ts";

export interface Way {
  /** The work runs as it would on its author's machine: nothing is imitated, and slow code gets the enlarged budget. */
  isPlain: boolean;
  /** A program gets each line of input when it waits for one. */
  isTyped?: boolean;
  open(builtWork: BuiltWork, options?: SessionOptions): Sessions;
}

/** Loading the work hundreds of times is the grader's choice, so it must not cost the student time. */
const TIME_FOR_RELOADING = 10;

export const withSeconds = ({ assignment, ...rest }: BuiltWork, seconds: number): BuiltWork => ({
  ...rest,
  assignment: { ...assignment, limits: { ...assignment.limits, seconds } },
});

/** One process takes all the cases. */
export const SHARED: Way = { isPlain: false, open: (work, options) => new RunnerSessions(work, { ...options }) };

/** The same, for a program whose input is typed. */
export const SHARED_TYPED: Way = {
  isPlain: false,
  isTyped: true,
  open: (work, options) => new RunnerSessions(work, { ...options, isTyped: true }),
};

/** One process, with the work loaded afresh for each request. */
export const RELOADED: Way = {
  isPlain: false,
  open: (work, options) =>
    new RunnerSessions(withSeconds(work, TIME_FOR_RELOADING * work.assignment.limits.seconds), {
      ...options,
      reloads: true,
    }),
};

/** Calls to the functions of work that is marked by unit tests, each on a fresh loading of it. */
export const CALLS: Way = {
  isPlain: false,
  open: (work, options) => new RunnerSessions(work, { ...options, reloads: true }),
};

/** A module, in a process for each case. */
export const PLAIN: Way = {
  isPlain: true,
  open: (work, options) => new RunnerSessions(work, { ...options, isPlain: true }),
};

/** A program, in a process for each run, with all its input there at once. */
export const PIPED: Way = { isPlain: true, open: (work) => plainRuns(work, "piped") };

/** The same, with its input typed. */
export const TYPED: Way = { isPlain: true, isTyped: true, open: (work) => plainRuns(work, "typed") };

/** Unit tests, on their own framework. */
export const FRAMEWORK: Way = { isPlain: true, open: (work) => new TestSessions(work) };

export function withSessions<T>(builtWork: BuiltWork, way: Way, task: (sessions: Sessions) => Promise<T>): Promise<T> {
  const sessions = way.open(builtWork);
  return resuming(sessions, () => task(sessions)).finally(() => sessions.close());
}
