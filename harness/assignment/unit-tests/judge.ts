import { posix } from "node:path";
import { squash } from "../../text/compare.ts";
import { firstFew } from "../../text/lists.ts";
import { indent } from "../../text/printable.ts";
import type { Assignment, Part } from "../assignment.ts";
import { describeFault, ReferenceFailure } from "../faults.ts";
import { isEfficiency, type SuiteJudge, shortDigest } from "../judge.ts";
import type { Case, Fault, Finding } from "../plugin/types.ts";
import { evidenceOf } from "./evidence.ts";
import { chargeExtras } from "./extras.ts";
import { type ListedTest, readGolden, withoutAddresses, withoutTraces, writeGolden } from "./golden.ts";
import { groupsOf, labelsOf } from "./groups.ts";
import type { Complaint, TestRequest } from "./results.ts";
import { isFailed, runOnSolution, runOnWork, type TestRun } from "./runs.ts";

interface TestFile extends TestRequest {
  part: string;
}

interface Trace {
  path: string;
  tests: (ListedTest & { groups: string[] })[];
  results: TestRun[];
  /** The extra tests that failed, by the id of the test that loses its marks for each. */
  charges: Map<string, TestRun>;
}

/** The judge of unit tests. A case is a file, and each of its tests is a question. */
export function testJudge({ parts, rubric, tests }: Assignment): SuiteJudge<TestFile, Trace> {
  const sources = [...(tests?.public ?? []), ...(tests?.hidden ?? [])];

  const findingFor = ({ path, results, charges }: Trace, test: Trace["tests"][number], i: number): Finding => {
    const { groups } = test;
    const extra = charges.get(test.id);
    const result = extra ?? results[i];
    // A title may hold parameters that come from the work.
    const own = withoutAddresses(result?.title || test.title);
    const title = extra ? `${own} (an extra test that your code made, counted in place of ${test.title})` : own;
    if (result?.outcome === "passed") return { kind: "right", groups };
    const complaint = result && "complaint" in result ? result.complaint : SKIPPED;
    const explain = () => evidenceOf(complaint, result?.fault, { ...(extra ?? test), path });
    return { kind: "wrong", answer: answerOf(complaint, result?.fault), groups, size: i, title, explain };
  };

  return {
    extensions: [...new Set(sources.map(({ path }) => posix.extname(path).toLowerCase()))],
    read: ({ name, text }, place) => ({
      visibility: place.startsWith("public/") ? "public" : "hidden",
      path: place.slice(place.indexOf("/") + 1),
      part: partOf(name, text, parts),
    }),
    async record({ part, ...request }, reference) {
      const { results, ...effects } = await runOnSolution(request, reference(part));
      const failed = results.filter(isFailed);
      if (failed.length > 0) throw failureOf(request.path, failed);
      return { golden: writeGolden(results), ...effects };
    },
    cases({ part, visibility, path }, golden, effects) {
      const all = readGolden(golden);
      const listed = all
        .filter(({ isSkipped }) => !isSkipped)
        .map((test) => ({ ...test, groups: groupsOf(rubric, labelsOf(test, path)).map(({ id }) => id) }));
      if (listed.length === 0) return [];
      const efficiency = listed.every(({ groups }) => groups.some(isEfficiency));
      const caseOf = (tests: Trace["tests"], runsNoOthers: boolean): Case<Trace> => ({
        part,
        efficiency,
        async run(student) {
          const ids = tests.map(({ id }) => id);
          const results = await runOnWork({ visibility, path, ids, runsNoOthers }, effects, student);
          const passed = new Set(ids.filter((_, i) => results[i]?.outcome === "passed"));
          const charges = chargeExtras(results.slice(ids.length).filter(isFailed), all, passed);
          return { path: `${visibility}/${path}`, tests, results, charges };
        },
        alone: (question) => caseOf(tests.slice(question, question + 1), true),
      });
      return [caseOf(listed, false)];
    },
    judge: (traces) => traces.map((trace) => trace.tests.map((test, i) => findingFor(trace, test, i))),
    notesOn: (traces) => (traces.some(({ results }) => results.some(({ onlyAlone }) => onlyAlone)) ? [ONLY_ALONE] : []),
  };
}

const ONLY_ALONE =
  "Some tests pass only when each is run alone, with fresh static fields. They count here, but fail when the framework runs them together. Is a field static that should not be, or is it never reset?";

const SKIPPED: Complaint = {
  message: "The test was skipped. It is not skipped for right work.",
  ...{ expected: "", actual: "", frames: [] },
};

/** Mistakes are diagnosed for each part, so a file of tests is assigned to the part that it is most about. */
function partOf(name: string, text: string, parts: readonly Part[]): string {
  const longestFirst = parts.toSorted((a, b) => b.entry.length - a.entry.length);
  const part =
    longestFirst.find(({ entry }) => squash(name).includes(squash(entry))) ??
    longestFirst.find(({ entry }) => text.includes(entry));
  return (part ?? parts[0])?.id ?? "";
}

/** For a crash, only the exception's type: its message depends on the student's names and style. */
function answerOf({ message, actual }: Complaint, fault: Fault | undefined): string {
  if (fault) return fault.kind === "crash" ? (fault.message.split(":")[0] ?? "") : fault.kind;
  return shortDigest(withoutTraces(actual || message));
}

function failureOf(path: string, failed: readonly TestRun[]): ReferenceFailure {
  const reasons = failed.map((result) => {
    const why = result.fault ? describeFault(result.fault) : "complaint" in result && result.complaint.message;
    return `${result.title || "Before or after the tests"}\n${indent(String(why).trim().slice(0, 500), 2)}`;
  });
  const list = indent(firstFew(reasons, 5, (count) => `And ${count} more.`).join("\n"), 2);
  const faults = failed.flatMap(({ fault }) => fault ?? []);
  return new ReferenceFailure(`The solution does not pass ${path}:\n${list}`, faults);
}
