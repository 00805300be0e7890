/** The JSON requests and replies between the judge of unit tests and the session that runs them. */
import type { Place, Visibility } from "../plugin/types.ts";

/** Runs one file. There is a reply for each of `ids`, and then one for each other test that ran. */
export interface TestRequest {
  visibility: Visibility;
  /** Below public/ or hidden/. */
  path: string;
  ids?: string[];
  /** Skips the tests that are not in `ids`. */
  runsNoOthers?: boolean;
  /** The tests after the first that fails are not needed. */
  mayStopEarly?: boolean;
  /** Run only if the runner resets static fields. "static-fields" also requires that the work has some. */
  needs?: "fresh-statics" | "static-fields";
  /** Each result is to have its `steps`. */
  listsSteps?: boolean;
  /** The messages of faults to ignore: they fail no test and are not reported. */
  excused?: readonly string[];
}

export interface TestName {
  /** Starts with the id of the enclosing class or `describe`, and a slash. */
  id: string;
  /** Empty for a class or a `describe` itself. */
  title: string;
  /** The names by which a rubric can select the test. */
  labels: string[];
}

export interface Frame extends Place {
  method: string;
}

/** The details of a test's failure. If the student's code crashed, the reply has a fault and `message` is empty. */
export interface Complaint {
  message: string;
  expected: string;
  actual: string;
  /** The stack frames in the student's code, innermost first. */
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
