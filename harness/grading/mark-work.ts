import { once } from "es-toolkit";
import type { Source } from "../assignment/plugin/types.ts";
import type { Suite } from "../assignment/suite.ts";
import { usedFiles, type Work } from "../languages/work.ts";
import { diagnose } from "./diagnose/diagnose.ts";
import { type Explanation, explain } from "./diagnose/explain.ts";
import type { KnownMistake } from "./diagnose/fingerprints.ts";
import { isAttempt, unbegunParts } from "./diagnose/starter.ts";
import { withBuildFaults, withRunaways } from "./failures.ts";
import { checkHeaders } from "./header-checks.ts";
import type { Failure, Marking } from "./report/marking.ts";
import { judgeRules } from "./rules/rules.ts";
import type { SuiteResult } from "./run/run-suite.ts";
import { score } from "./score.ts";
import type { BuiltWork } from "./sessions/built-work.ts";
import { withTestCode } from "./test-code.ts";

/** A marking, with what it was made from. */
export interface MarkedWork {
  work: Work;
  builtWork: BuiltWork;
  suiteResult: SuiteResult;
  /** The failures, each still with an example of its own. */
  lost: Failure[];
  explanations: Explanation[];
  marking: Marking;
}

/** Scores and diagnoses work whose cases have been run and judged. */
export async function mark(
  work: Work,
  builtWork: BuiltWork,
  suite: Suite,
  ran: SuiteResult,
  known: () => KnownMistake[],
  buildAgain: (work: Work) => Promise<BuiltWork>,
): Promise<MarkedWork> {
  const { assignment, build } = builtWork;
  const suiteResult = await withTestCode(ran, assignment, work);
  const source: Source = { language: work.language, outlines: build.outlines, documents: work.documents };
  const inspection = suite.judge.inspect?.(source);
  const rules = await judgeRules(builtWork, { work, runs: ran.runs, judge: suite.judge, build: buildAgain });
  const fromSource = [
    ...checkHeaders(assignment, source, work.files),
    ...rules.findings,
    ...(inspection?.findings ?? []),
  ];
  const results = [...suiteResult.results, { visibility: "public", findings: fromSource } as const];
  const { items, failures } = score(
    assignment,
    results,
    once(() => isAttempt(work, assignment)),
  );
  const lost = assignment.tests ? withBuildFaults(failures, Object.values(build.unbuilt)) : withRunaways(failures);
  const built = lost.length > 0 ? suiteResult.publicResults().filter(({ part }) => !build.unbuilt[part]) : [];
  const sources = usedFiles(work, build.uses);
  const unbegun = built.length > 0 ? unbegunParts(work, sources, assignment) : [];
  const explanations = built.length > 0 ? explain(built, known(), (part) => unbegun.includes(part)) : [];
  const marking: Marking = {
    language: work.language,
    items,
    ...diagnose(assignment, explanations, lost),
    remarks: [...rules.remarks, ...(inspection?.remarks ?? [])],
    sources,
  };
  return { work, builtWork, suiteResult, lost, explanations, marking };
}
