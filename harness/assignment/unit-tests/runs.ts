import type { Effects } from "../judge.ts";
import type { Fault, Session } from "../plugin/types.ts";
import type { TestRequest, TestResult } from "./results.ts";

/** `onlyAlone` marks a test that failed after the others, and passed with fresh static fields. */
export type TestRun = TestResult & { fault?: Fault; onlyAlone?: boolean; steps?: number };

/** Limited, since each test that is run alone reloads the whole file. */
const MOST_RUN_ALONE = 200;
const FEWEST_RECORDED_STEPS = 10_000;

/** `others` are the faults of the run as a whole. */
export async function askTests(
  request: TestRequest,
  session: Session,
): Promise<{ results: TestRun[]; others: Fault[] }> {
  const replies = await session.ask([JSON.stringify(request)]);
  return {
    results: replies.flatMap(({ text, fault }) => (text ? { ...JSON.parse(text), fault } : [])),
    others: replies.flatMap(({ text, fault }) => (!text && fault) || []),
  };
}

export async function runOnSolution(file: TestRequest, session: Session): Promise<{ results: TestRun[] } & Effects> {
  const { results, others } = await askTests({ ...file, listsSteps: true }, session);
  const passed = results.filter(({ outcome }) => outcome === "passed");
  let passesAlone = passed.length > 1 && passed.length <= MOST_RUN_ALONE && !results.some(isFailed);
  for (const { id } of passed) {
    if (!passesAlone) break;
    const alone = await askTests({ ...file, ids: [id], runsNoOthers: true, needs: "fresh-statics" }, session);
    passesAlone = alone.results[0]?.outcome === "passed";
    others.push(...alone.others);
  }
  const excused = [...new Set(others.map(({ message }) => message))].sort();
  return {
    results,
    excused: excused.length > 0 ? excused : undefined,
    passesAlone: passesAlone || undefined,
    lightTests: lightAmong(passed),
  };
}

/** Rounded up to a power of ten, so that a small change to the solution changes nothing here. */
function lightAmong(results: readonly TestRun[]): Effects["lightTests"] {
  const most = Math.max(...results.map(({ steps = 0 }) => steps));
  const light = results
    .map(({ id, steps = 0 }) => [id, 10 ** Math.ceil(Math.log10(Math.max(FEWEST_RECORDED_STEPS, steps)))] as const)
    .filter(([, steps]) => steps < most);
  return light.length > 0 ? Object.fromEntries(light) : undefined;
}

export const isFailed = ({ outcome }: TestRun): boolean => outcome === "failed";

/** An exception in the test's own code, as on a result that is null, is no fault. Its message starts with its class. */
export const failsAssertion = (result: TestRun): boolean =>
  !result.fault && "complaint" in result && !/^\w*(Error|Exception)\b/.test(result.complaint.message);

/** A test that hit a time, memory or output limit is not retried: it would take as long to hit it again. */
const isWorthRetrying = (result: TestRun): boolean =>
  result.outcome !== "passed" && [undefined, "crash", "exit", "endless"].includes(result.fault?.kind);

/**
 * If the tests are independent of each other, a failed test is retried with fresh static fields. So a program that
 * keeps its Scanner in a static field is not penalised.
 */
export async function runOnWork(
  request: TestRequest,
  { excused, passesAlone }: Effects,
  session: Session,
): Promise<TestRun[]> {
  const { results } = await askTests({ ...request, excused }, session);
  // A file that did not load has run no test that could have left anything.
  const mayHelp = passesAlone && !request.runsNoOthers && results.some(({ id }) => id !== "");
  for (const [i, id] of (mayHelp ? (request.ids ?? []) : []).entries()) {
    if (!results[i] || !isWorthRetrying(results[i])) continue;
    const again: TestRequest = { ...request, excused, ids: [id], runsNoOthers: true, needs: "static-fields" };
    const [alone] = (await askTests(again, session)).results;
    if (!alone) break;
    if (alone.outcome === "passed") results[i] = { ...alone, onlyAlone: true };
  }
  return results;
}
