/** How the judge puts one file of tests to the solution, and to a student's work. */
import type { Effects } from "../judge.ts";
import type { Fault, Session } from "../plugin/types.ts";
import type { TestRequest, TestResult } from "./results.ts";

export type Ran = TestResult & { fault?: Fault };

/** Each test that is run alone loads the whole file again. */
const MOST_RUN_ALONE = 200;

/** `others` are the faults of the run as a whole. */
async function ask(request: TestRequest, session: Session): Promise<{ results: Ran[]; others: Fault[] }> {
  const replies = await session.ask([JSON.stringify(request)]);
  return {
    results: replies.flatMap(({ text, fault }) => (text ? { ...JSON.parse(text), fault } : [])),
    others: replies.flatMap(({ text, fault }) => (!text && fault) || []),
  };
}

export async function runOnSolution(file: TestRequest, session: Session): Promise<{ results: Ran[] } & Effects> {
  const { results, others } = await ask(file, session);
  const passed = results.filter(({ outcome }) => outcome === "passed");
  let passesAlone = passed.length > 1 && passed.length <= MOST_RUN_ALONE && !results.some(isFailed);
  for (const { id } of passed) {
    if (!passesAlone) break;
    const alone = await ask({ ...file, ids: [id], runsNoOthers: true, needs: "fresh-statics" }, session);
    passesAlone = alone.results[0]?.outcome === "passed";
    others.push(...alone.others);
  }
  const excused = [...new Set(others.map(({ message }) => message))].sort();
  return { results, excused: excused.length > 0 ? excused : undefined, passesAlone: passesAlone || undefined };
}

export const isFailed = ({ outcome }: Ran): boolean => outcome === "failed";

/** One that met a limit of the process would take as long to meet it again. */
const mayBeStale = (result: Ran): boolean =>
  result.outcome !== "passed" && [undefined, "crash", "exit", "endless"].includes(result.fault?.kind);

/**
 * Where no test needs what another left, one that fails gets a second opinion with fresh static fields. A program with
 * its Scanner in such a field is right on each input.
 */
export async function runOnWork(
  request: TestRequest,
  { excused, passesAlone }: Effects,
  session: Session,
): Promise<Ran[]> {
  const { results } = await ask({ ...request, excused }, session);
  for (const [i, id] of (passesAlone && !request.runsNoOthers ? (request.ids ?? []) : []).entries()) {
    if (!results[i] || !mayBeStale(results[i])) continue;
    const again: TestRequest = { ...request, excused, ids: [id], runsNoOthers: true, needs: "static-fields" };
    const [alone] = (await ask(again, session)).results;
    if (!alone) break;
    if (alone.outcome === "passed") results[i] = alone;
  }
  return results;
}
