/** What passes between the judge of unit tests and the session that runs them, as JSON in a request and its replies. */
import type { Place, Visibility } from "../plugin/types.ts";

/** A request for a file. It gets a reply for each of `ids`, and then for each other test that ran. */
export interface TestRequest {
  visibility: Visibility;
  /** Below public/ or hidden/. */
  path: string;
  ids?: string[];
  /** Whether the tests that are not among `ids` are left unrun. */
  runsNoOthers?: boolean;
  /** It gets no reply unless the runner has fresh static fields for each run or, more than that, the work has some. */
  needs?: "fresh-statics" | "static-fields";
  /** The messages of faults that fail no test, and are not to be told. */
  excused?: readonly string[];
}

export interface TestName {
  /** It starts with that of its class or `describe`, and a slash. */
  id: string;
  /** Empty for a class or a `describe` itself. */
  title: string;
  /** What a rubric may pick it by. */
  labels: string[];
}

export interface Frame extends Place {
  method: string;
}

/** What the test itself said. Where the student's code was at fault, the reply has that instead of a message. */
export interface Complaint {
  message: string;
  expected: string;
  actual: string;
  /** The student's own, the innermost first. */
  frames: Frame[];
  inTests?: Place;
  /** The start of what was printed during the test. */
  printed?: string;
}

/** "aborted" is an assumption that did not hold. */
export type TestResult = TestName &
  ({ outcome: "passed" | "skipped" } | { outcome: "failed" | "aborted"; complaint: Complaint });

export const isWithin = (id: string, container: string): boolean =>
  container === "" || id === container || id.startsWith(`${container}/`);
