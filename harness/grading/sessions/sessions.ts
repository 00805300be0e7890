import type { Budget } from "../../assignment/budget.ts";
import type { Session } from "../../assignment/plugin/types.ts";
import { GraderError } from "../../errors.ts";
import type { BuiltWork } from "./built-work.ts";

export interface CountedSession extends Session {
  /** The most steps that one request has taken. */
  readonly steps: number;
}

/** A case that can be played beside others. */
export interface Game<T> {
  budget: Budget;
  play(session: CountedSession): Promise<T>;
}

/** One submission, ready to run cases in one way. */
export interface Sessions {
  /** Using another session ends this one. `changes` is the protocol's line that switches changes on. */
  session(part: string, budget: Budget, changes?: string): CountedSession;
  /** Nothing where the games have to be played in turn. */
  sideBySide?<T>(part: string, games: readonly Game<T>[]): Promise<T[] | undefined>;
  /** The switches that the last session passed, unless its process has ended. */
  covered?(): Promise<Set<number> | undefined>;
  /** Later sessions run this other build of the same files, in the same process. */
  replaceWork?(builtWork: BuiltWork): void;
  /** Where replies come in bulk: calls `task` again, a reply at a time, if it loses the process. */
  resuming?<T>(task: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export const resuming = <T>(sessions: Sessions, task: () => Promise<T>): Promise<T> =>
  sessions.resuming?.(task) ?? task();

/** A judge may call both `ask` and `run`, but a way of running has to give only the one that it supports. */
export function countedSession(methods: (count: (steps: number) => void) => Partial<Session>): CountedSession {
  const session = {
    steps: 0,
    ask: () => Promise.reject(new GraderError("Only a module has a driver to ask.")),
    run: () => Promise.reject(new GraderError("Only a program can be run.")),
    ...methods((steps) => {
      session.steps = Math.max(session.steps, steps);
    }),
  };
  return session;
}
