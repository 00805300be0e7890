import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { Finding } from "../assignment/plugin/types.ts";
import { languageOf } from "../languages/languages.ts";
import { testQuoter } from "../languages/test-source.ts";
import type { Work } from "../languages/work.ts";
import type { CaseResult } from "./case-result.ts";
import type { SuiteResult } from "./run/run-suite.ts";

/** Gives the evidence of each failed unit test its code. A public test is never quoted from a hidden file. */
export async function withTestCode(result: SuiteResult, { tests }: Assignment, work: Work): Promise<SuiteResult> {
  if (!tests || !result.results.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"))) return result;
  const quote = testQuoter(await languageOf(work.language).unitTests.finder());
  const quotable = { public: tests.public, hidden: [...tests.hidden, ...tests.public] };

  const quoting = (finding: Finding, files: readonly SourceFile[]): Finding => {
    if (finding.kind !== "wrong") return finding;
    const explain: typeof finding.explain = () => {
      const evidence = finding.explain();
      const { test } = evidence;
      return test
        ? { ...evidence, test: { ...test, title: finding.title ?? test.title, code: quote(test, files) } }
        : evidence;
    };
    return { ...finding, explain };
  };
  const inAll = (results: readonly CaseResult[]): CaseResult[] =>
    results.map((one) => ({ ...one, findings: one.findings.map((each) => quoting(each, quotable[one.visibility])) }));
  return { ...result, results: inAll(result.results), publicResults: () => inAll(result.publicResults()) };
}
