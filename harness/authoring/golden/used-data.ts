/** Finds, by experiment, which of the data files in public/ the public tests use. The rest may be the hidden tests'. */

import type { Assignment } from "../../assignment/assignment.ts";
import type { Suite } from "../../assignment/suite.ts";
import { dataPathsOf, namedInPublicTests } from "../../assignment/unit-tests/data.ts";
import { runCases } from "../../grading/run/run-cases.ts";
import type { BuiltWork } from "../../grading/sessions/built-work.ts";
import { FRAMEWORK, withSessions } from "../../grading/sessions/ways.ts";

/**
 * Sets `publicData` to those that a public test names, and those without which the solution fails. Nothing is kept for
 * a likeness of names, since a hidden test may compute them too.
 */
export async function narrowPublicData(builtWork: BuiltWork, { judge, cases }: Suite): Promise<void> {
  const assignment: Assignment = builtWork.assignment;
  const open = cases.filter(({ visibility }) => visibility === "public");
  let kept = dataPathsOf(assignment, "public");
  if (kept.length === 0) return;

  async function dropAmong(some: readonly string[]): Promise<void> {
    if (some.length === 0) return;
    assignment.publicData = kept.filter((path) => !some.includes(path));
    const runs = await withSessions(builtWork, FRAMEWORK, (sessions) =>
      runCases(open, sessions, FRAMEWORK, builtWork.build),
    );
    const findings = judge.judge([...runs.values()].map(({ trace }) => trace)).flat();
    if (findings.every(({ kind }) => kind !== "wrong")) kept = assignment.publicData;
    else if (some.length > 1) {
      await dropAmong(some.slice(0, some.length >> 1));
      await dropAmong(some.slice(some.length >> 1));
    }
  }

  const named = namedInPublicTests(assignment);
  await dropAmong(kept.filter((path) => !named.includes(path)));
  assignment.publicData = kept;
}
