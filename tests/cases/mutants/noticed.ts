import type { Suite } from "../../../harness/assignment/suite.ts";
import { runCase } from "../../../harness/grading/run/case-run.ts";
import type { BuiltWork } from "../../../harness/grading/sessions/built-work.ts";
import { SHARED, withSessions } from "../../../harness/grading/sessions/ways.ts";

/** Whether some case gets a wrong answer that costs marks. It goes from the smallest up, and stops at the first. */
export function isNoticed(builtWork: BuiltWork, { judge, cases }: Suite): Promise<boolean> {
  const paid = builtWork.assignment.rubric.flatMap(({ points, groups }) => (points > 0 ? groups : []));
  const isPaid = (group: string): boolean => paid.some(({ id }) => id === group);
  // An efficiency case is left to the whole grader, which runs it a second time.
  const inOrder = cases.filter(({ efficiency }) => !efficiency).sort((a, b) => a.referenceSteps - b.referenceSteps);

  return withSessions(builtWork, SHARED, async (sessions) => {
    for (const one of inOrder) {
      const [findings = []] = judge.judge([(await runCase(one, sessions.session(one.part, one.budget))).trace]);
      if (findings.some((finding) => finding.kind === "wrong" && finding.groups.some(isPaid))) return true;
    }
    return false;
  });
}
