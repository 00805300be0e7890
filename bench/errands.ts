import type { Assignment } from "../harness/assignment/assignment.ts";
import type { Invocation } from "../harness/assignment/plugin/types.ts";
import { loadSuite } from "../harness/assignment/suite.ts";
import { referenceWork } from "../harness/authoring/samples.ts";
import { withPlayers } from "../harness/grading/run/players.ts";
import { withWorkers } from "../harness/grading/workers.ts";
import { invocationLines, requestLines } from "../harness/languages/protocol.ts";

/** All that is asked of a right submission for one game or file. */
export interface Errand {
  /** As a runner reads them. */
  lines: string;
  answers: number;
  invocations: Invocation[];
}

/** Listens in on the reference being graded. */
export async function errandsOf(assignment: Assignment): Promise<Errand[]> {
  const { cases } = await loadSuite(assignment, "all");
  const errands = new Map<string, Errand>();
  await withWorkers(assignment, "if-available", async (workers) =>
    withPlayers(await workers.build(await referenceWork(assignment)), 1e9, async (player) => {
      for (const one of cases) {
        const errand = errands.get(one.visibility + one.name) ?? { lines: "", answers: 0, invocations: [] };
        errands.set(one.visibility + one.name, errand);
        errand.lines += `case ${one.part} ${one.budget.steps} ${one.budget.steps} false\n`;
        const session = player(one.part);
        await one.run({
          ask(requests) {
            errand.lines += requestLines(requests);
            errand.answers += requests.length;
            return session.ask(requests);
          },
          run(invocation) {
            errand.lines += invocationLines(invocation);
            errand.answers++;
            errand.invocations.push(invocation);
            return session.run(invocation);
          },
        });
      }
    }),
  );
  return [...errands.values()];
}
