import type { Layout } from "../../../../assignment/assignment.ts";
import type { Modules } from "../modules.ts";

export type Framework = "jest" | "vitest" | "mocha" | "node:test";

/** What an import in a test leads to. */
export type Link =
  | { test: string }
  | { work: string }
  /** The name of a file that is not there, or does not compile. */
  | { missing: string };

interface Common {
  path: string;
  usesCrypto: boolean;
  /** The tests are a student's, and must not read the work. */
  isWorkSecret: boolean;
  /** The work's functions as they were written, by the keys in their step counters. */
  functions: Record<string, string>;
}

/** For the quick runner. The tests are never written to the working folder, where the work could read them. */
export interface QuickPayload extends Common {
  framework: Exclude<Framework, "mocha">;
  /** The framework that the tests were written for, if the quick runner does not include it. */
  needs?: string;
  tests: Modules;
  work: Modules;
  /** Where the instructor's project has the solution and the tests. */
  layout: Layout;
  /** The tests run text that they read from the work's files. */
  runsText: boolean;
  /** By the path of a test, then by the specifier. */
  links: Record<string, Record<string, Link>>;
  /** The work's files that await at their top level, each after those that it imports. */
  awaiting: string[];
}

/** For the instructor's own framework, which finds the tests and the work in the working folder. */
export interface InstalledPayload extends Common {
  /** False for a helper, which the framework would refuse. */
  hasTests: boolean;
  /** Maps each path in the working folder to the file's original path. */
  tests: Record<string, string>;
  work: Record<string, string>;
  /** For each file of the work that the tests read, the path of a copy as it was written. */
  written: Record<string, string>;
  /** Files with no tests that mocha would load first. */
  helpers: string[];
}

/** The line "load", for one file of tests. */
export type TestPayload = QuickPayload | InstalledPayload;

/** The lines "cut" and "tests", as languages/test-protocol.ts describes them. */
export interface FileRequest {
  steps: number;
  /** By a test's id. Those under "" are for all else. */
  budgets: Record<string, number[]>;
  chargesScans: boolean;
  runaways: string[];
  /** None means all. */
  ids: string[];
  /** By a test's id, the steps after which it is stopped. */
  cuts: Record<string, number>;
  seed: number;
  /** The tests' calls to the work are reported. */
  listens: boolean;
  /** The run is one of the search's, on which no mark depends. */
  isTrial: boolean;
}
