import type { Suite } from "../../../harness/assignment/suite.ts";
import { runIn } from "../../../harness/grading/run/run-cases.ts";
import type { BuiltWork } from "../../../harness/grading/sessions/built-work.ts";
import { withRunner } from "../../../harness/grading/sessions/runner-sessions.ts";

/** Whether some case gets a wrong answer that costs marks. It goes from the smallest up, and stops at the first. */
export function isNoticed(builtWork: BuiltWork, { judge, cases }: Suite): Promise<boolean> {
  const paid = builtWork.assignment.rubric.flatMap(({ points, groups }) => (points > 0 ? groups : []));
  const isPaid = (group: string): boolean => paid.some(({ id }) => id === group);
  // An efficiency case is left to the whole grader, which runs it a second time.
  const inOrder = cases.filter(({ efficiency }) => !efficiency).sort((a, b) => a.referenceSteps - b.referenceSteps);

  return withRunner(builtWork, async (sessions) => {
    for (const one of inOrder) {
      const [findings = []] = judge.judge([(await runIn(sessions, one, false)).trace]);
      if (findings.some((finding) => finding.kind === "wrong" && finding.groups.some(isPaid))) return true;
    }
    return false;
  });
}
