import type { Assignment } from "../../harness/assignment/assignment.ts";
import { type Grader, type GraderOptions, withGrader } from "../../harness/grading/grader.ts";
import { installed } from "../../harness/installation.ts";
import { afterFile } from "../after-file.ts";

const graders = new Map<string, Promise<Grader>>();

/** A built-in assignment never changes, so its grader stays open, with a warm compiler, for all of a file's tests. */
export async function withSharedGrader<T>(
  assignment: Assignment,
  { cases, searches = false, wasConfirmed }: Omit<GraderOptions, "isolation">,
  use: (grader: Grader) => Promise<T>,
): Promise<T> {
  const options: GraderOptions = { cases, searches, wasConfirmed, isolation: "if-available" };
  if (assignment.folder !== installed("cases", assignment.name)) return withGrader(assignment, options, use);
  const key = JSON.stringify([assignment, options, Boolean(wasConfirmed)]);
  const grader = graders.get(key) ?? open(key, assignment, options);
  graders.set(key, grader);
  return use(await grader);
}

const open = (key: string, assignment: Assignment, options: GraderOptions): Promise<Grader> =>
  new Promise((resolve, reject) => {
    const keepOpen = (grader: Grader): Promise<void> =>
      new Promise((close) => {
        afterFile(() => {
          graders.delete(key);
          close();
          return closed;
        });
        resolve(grader);
      });
    const closed: Promise<void> = withGrader(assignment, options, keepOpen).catch(reject);
  });
