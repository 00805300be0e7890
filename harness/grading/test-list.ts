/** Numbers the unit tests, so that a report can say who fails each. */
import { join, posix } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import type { Suite } from "../assignment/suite.ts";
import { testsIn } from "../assignment/unit-tests/listing.ts";
import type { CaseResult } from "./case-result.ts";
import type { UnitTest } from "./report/report.ts";

export interface TestList {
  tests: UnitTest[];
  failedIn(results: readonly CaseResult[]): number[];
}

export function testListOf({ folder, tests }: Assignment, { cases }: Suite): TestList | undefined {
  if (!tests) return undefined;
  const listed: UnitTest[] = [];
  const firsts = new Map<string, number>();
  for (const { name, part, visibility } of cases) {
    const file = tests[visibility].find(({ path }) => path === name + posix.extname(path))?.path;
    if (!file) continue;
    firsts.set(`${visibility}/${name}`, listed.length);
    for (const { title, isSkipped } of testsIn(join(folder, visibility), file)) {
      if (!isSkipped) listed.push({ title, file, part, isHidden: visibility === "hidden" || undefined });
    }
  }
  // A case has a finding for each test that its golden lists and does not skip, in that order.
  const failedInCase = ({ visibility, name, findings }: CaseResult): number[] => {
    const first = firsts.get(`${visibility}/${name}`);
    return first === undefined ? [] : findings.flatMap(({ kind }, i) => (kind === "wrong" ? first + i : []));
  };
  return { tests: listed, failedIn: (results) => results.flatMap(failedInCase).sort((a, b) => a - b) };
}
