import { posix } from "node:path";
import { squash } from "../../text/compare.ts";
import { firstFew } from "../../text/lists.ts";
import { indent } from "../../text/printable.ts";
import type { Assignment, Part } from "../assignment.ts";
import { describeFault, ReferenceFailure } from "../faults.ts";
import { isEfficiency, type SuiteJudge, shortDigest } from "../judge.ts";
import type { Case, Fault, Finding, Session } from "../plugin/types.ts";
import { evidenceOf } from "./evidence.ts";
import { type ListedTest, readGolden, withoutTraces, writeGolden } from "./golden.ts";
import { groupOf, labelsOf } from "./groups.ts";
import type { Complaint, TestRequest, TestResult } from "./results.ts";

interface TestFile extends TestRequest {
  part: string;
}

type Ran = TestResult & { fault?: Fault };

interface Trace {
  path: string;
  tests: (ListedTest & { groups: string[] })[];
  results: Ran[];
}

/** The judge of unit tests. A case is a file, and each of its tests is a question. */
export function testJudge({ parts, rubric, tests }: Assignment): SuiteJudge<TestFile, Trace> {
  const sources = [...(tests?.public ?? []), ...(tests?.hidden ?? [])];

  const findingFor = ({ path, results }: Trace, test: Trace["tests"][number], i: number): Finding => {
    const { title, groups } = test;
    const result = results[i];
    if (result?.outcome === "passed") return { kind: "right", groups };
    const complaint = result && "complaint" in result ? result.complaint : SKIPPED;
    const quotable = path.startsWith("public/") ? (tests?.public ?? []) : sources.toReversed();
    const explain = () => evidenceOf(complaint, result?.fault, { ...test, path }, quotable);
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
      const results = await run(request, reference(part));
      const failed = results.filter(({ outcome }) => outcome === "failed");
      if (failed.length > 0) throw failureOf(request.path, failed);
      return writeGolden(results);
    },
    cases({ part, visibility, path }, golden) {
      const listed = readGolden(golden)
        .filter(({ isSkipped }) => !isSkipped)
        .map((test) => ({ ...test, groups: [groupOf(rubric, labelsOf(test, path))?.id ?? []].flat() }));
      if (listed.length === 0) return [];
      const efficiency = listed.every(({ groups }) => groups.some(isEfficiency));
      const caseOf = (tests: Trace["tests"], runsNoOthers: boolean): Case<Trace> => ({
        part,
        efficiency,
        run: async (student) => ({
          path: `${visibility}/${path}`,
          tests,
          results: await run({ visibility, path, ids: tests.map(({ id }) => id), runsNoOthers }, student),
        }),
        alone: (question) => caseOf(tests.slice(question, question + 1), true),
      });
      return [caseOf(listed, false)];
    },
    judge: (traces) => traces.map((trace) => trace.tests.map((test, i) => findingFor(trace, test, i))),
  };
}

const SKIPPED: Complaint = {
  message: "The test was skipped. It is not skipped for right work.",
  ...{ expected: "", actual: "", frames: [] },
};

/** A reply with no text is about the run as a whole. */
const run = async (request: TestRequest, session: Session): Promise<Ran[]> =>
  (await session.ask([JSON.stringify(request)])).flatMap(({ text, fault }) =>
    text ? { ...JSON.parse(text), fault } : [],
  );

/** Mistakes are looked for part by part, so a file goes with the part that it is most about. */
function partOf(name: string, text: string, parts: readonly Part[]): string {
  const longestFirst = parts.toSorted((a, b) => b.entry.length - a.entry.length);
  const part =
    longestFirst.find(({ entry }) => squash(name).includes(squash(entry))) ??
    longestFirst.find(({ entry }) => text.includes(entry));
  return (part ?? parts[0])?.id ?? "";
}

/** An exception's own words depend on the student's names and style. */
function answerOf({ message, actual }: Complaint, fault: Fault | undefined): string {
  if (fault) return fault.kind === "crash" ? (fault.message.split(":")[0] ?? "") : fault.kind;
  return shortDigest(withoutTraces(actual || message));
}

function failureOf(path: string, failed: readonly Ran[]): ReferenceFailure {
  const told = failed.map((result) => {
    const why = result.fault ? describeFault(result.fault) : "complaint" in result && result.complaint.message;
    return `${result.title || "Before or after the tests"}\n${indent(String(why).trim().slice(0, 500), 2)}`;
  });
  const list = indent(firstFew(told, 5, (count) => `And ${count} more.`).join("\n"), 2);
  const faults = failed.flatMap(({ fault }) => fault ?? []);
  return new ReferenceFailure(`The solution does not pass ${path}:\n${list}`, faults);
}
