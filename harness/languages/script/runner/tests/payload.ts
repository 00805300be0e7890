import type { Modules } from "../modules.ts";

export type Dialect = "vitest" | "jest" | "node";

/** What an import in a test leads to. */
export type Link =
  | { test: string }
  | { work: string }
  /** The name of a file that is not there, or does not compile. */
  | { lacking: string };

/** The line "load", for one file of tests. The tests never lie in the working folder, where the work could read them. */
export interface TestPayload {
  path: string;
  dialect: Dialect;
  tests: Modules;
  work: Modules;
  /** By the path of a test, then by the specifier. */
  links: Record<string, Record<string, Link>>;
  /** The work's files that await at their top level, each after those that it imports. */
  awaiting: string[];
  usesCrypto: boolean;
}
