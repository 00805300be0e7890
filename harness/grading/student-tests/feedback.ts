/** What a student is told of their own tests. */
import { escapeRegExp, uniq, uniqBy } from "es-toolkit";
import type { Item } from "../../assignment/assignment.ts";
import { describeFault } from "../../assignment/faults.ts";
import type { Evidence, Fault } from "../../assignment/plugin/types.ts";
import type { Slip } from "../../assignment/student-tests.ts";
import { evidenceOf } from "../../assignment/unit-tests/evidence.ts";
import { failsAssertion, type TestRun } from "../../assignment/unit-tests/runs.ts";
import type { TestQuoter } from "../../languages/test-source.ts";
import { type CompileError, compileFault, type StudentTests } from "../../languages/toolchain.ts";
import { sharedStart } from "../../text/compare.ts";
import { cut } from "../../text/cut.ts";
import { groupBy } from "../../text/group-by.ts";
import { lineAt } from "../../text/lines.ts";
import { count, listOf } from "../../text/lists.ts";
import { toExample } from "../example.ts";
import type { Clue, Example, Failure } from "../report/marking.ts";
import { codeInOneLine } from "../suspects/edits.ts";
import type { FirstRun } from "./first-run.ts";
import type { FaultyVersion } from "./versions.ts";

const REMARK_LENGTH = 300;
const CODE_LENGTH = 40;

const clueFor = (title: string, example: Example): Clue => ({ parts: [], title, example, isStudentTest: true });

export const doesNotCompile = (fault: Fault): Clue =>
  clueFor(`${fault.place?.file} does not compile`, {
    where: fault.place?.file ?? "",
    summary: "It does not compile.",
    fault,
  });

export const brokenFile = (error: CompileError): Clue =>
  doesNotCompile(compileFault([error], "No test in this file can run, since it does not compile."));

export function hasNoTests(files: readonly string[]): Clue {
  const where = listOf(files) || "your files";
  const summary = files[0]
    ? "The test framework ran no test here. Check the tests' names and annotations, and that none is skipped."
    : "None of them is a file of tests.";
  return clueFor(`No test was found in ${where}`, { where, summary });
}

/** Notes on the tests that can catch nothing, since they check nothing or do not run. */
export const onUncounted = (firsts: readonly FirstRun[]): string[] => [
  ...onUnchecking(firsts),
  ...firsts.flatMap(({ tests: { file }, skipped, replaced = [] }) => [
    ...(skipped
      ? [
          `The framework skipped ${count(skipped, "test")} in ${file.path}. Did you leave in a skip, or an "only" on another test?`,
        ]
      : []),
    ...uniq(replaced).map((name) => `${name} is defined more than once in ${file.path}, so only the last one runs.`),
  ]),
];

function onUnchecking(firsts: readonly FirstRun[]): string[] {
  const files = firsts.flatMap(({ tests, unchecking }) => unchecking.map(() => tests.file.path));
  if (files.length === 0) return [];
  const rule = "A test with none catches no faulty version, even one that crashes.";
  return [`No assertion was found in ${count(files.length, "test")} in ${listOf(uniq(files))}. ${rule}`];
}

/** A note, if the tests pass without getting to any of the faults. */
export const onUnreached = (firsts: readonly FirstRun[]): string[] =>
  firsts.some(({ passed }) => passed.ids.length > 0) && firsts.every(({ covered }) => covered?.size === 0)
    ? [
        "Your tests run none of the code that has the faults. Do they call the solution, and not code in their own file?",
      ]
    : [];

function evidenceFor({ file, helpers }: StudentTests, result: TestRun, quote: TestQuoter): Evidence {
  if (!("complaint" in result)) return { where: file.path, summary: "" };
  const { test, ...evidence } = evidenceOf(result.complaint, result.fault, { ...result, path: `public/${file.path}` });
  return { ...evidence, test: test && { ...test, code: quote(test, [file, ...helpers]) } };
}

/** On the student's own code, where nothing is secret. */
export const failsOnOwnCode = (tests: StudentTests, result: TestRun, quote: TestQuoter): Clue =>
  clueFor(
    result.title ? `Your own test fails: ${result.title}` : `${tests.file.path} fails before its tests can run`,
    toExample(evidenceFor(tests, result, quote)),
  );

const LIMITS = "It was stopped at a limit on steps, time, memory or output.";
const REASONS: Partial<Record<Fault["kind"], string>> = {
  crash:
    "It ends with an exception, or does not fit the solution. Check its imports, the names and parameters that it uses, and any exception that it expects.",
  exit: "It ends the whole process.",
  endless: LIMITS,
  timeout: LIMITS,
  memory: LIMITS,
  output: LIMITS,
};
const ONE_TEST_FOR_EACH_ROW = /\b(parametrize|ParameterizedTest|TestFactory|(test|it)\.(each|for))\b/;
const OUTCOMES = {
  first: { title: "fails on a right solution", reason: "Check what it expects against the task." },
  other: {
    title: "fails on one right solution, though it passes on another",
    reason: "It expects something that the task leaves open.",
  },
  again: {
    title: "passes on a right solution only sometimes",
    reason: "Does it depend on chance, on the time, or on a test that fails?",
  },
};

/**
 * A test chooses its own name, message and output, and could fill them with the solution's answers. So the student is
 * shown only lines of their own files. `remark` is for staff.
 */
export function failsOnSolution(
  tests: StudentTests,
  result: TestRun,
  when: keyof typeof OUTCOMES,
  quote: TestQuoter,
): { clue: Clue; remark: string } {
  const { test, summary, fault } = evidenceFor(tests, result, quote);
  const code = test?.code ?? [];
  const quoted = code.find(({ failedAt }) => failedAt) ?? code[0];
  const line = quoted?.failedAt ?? quoted?.passages.find(({ isSetUp }) => !isSetUp)?.line ?? lineNaming(result, tests);
  const file = quoted?.file ?? tests.file.path;
  const where = line ? `${file}:${line}` : file;
  const { title, reason } = OUTCOMES[when];
  const why = (when === "first" && !failsAssertion(result) && REASONS[fault?.kind ?? "crash"]) || reason;
  const hasRows = quoted?.passages.some(({ text, isSetUp }) => !isSetUp && ONE_TEST_FOR_EACH_ROW.test(text));
  const subject = line ? `Your test at line ${line} of ${file}` : `A test in ${file}`;
  return {
    clue: clueFor(`${subject} ${title}`, {
      where,
      summary: `${why} Until that is fixed, ${hasRows ? "it catches nothing with the values that fail" : "it catches nothing"}.`,
      test: { title: "", code },
    }),
    remark: cut(`The test at ${where} ${title}: ${fault ? describeFault(fault) : summary}`, REMARK_LENGTH),
  };
}

/** For a test that never came to its end, and so has only a title. */
function lineNaming({ title }: TestRun, { file }: StudentTests): number | undefined {
  const name = title.replace(/.* > |[([].*/g, "");
  const at = name ? file.text.search(new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`)) : -1;
  return at < 0 ? undefined : lineAt(file.text, at);
}

/** The student is told the function, and never the change. Staff get the changes, and then `remarks`. */
export function missedIn(
  { id, groups }: Item,
  faulty: readonly FaultyVersion[],
  missed: readonly FaultyVersion[],
  remarks: readonly string[],
): Failure[] {
  const [group] = groups;
  if (!group || missed.length === 0) return [];
  const failure = { item: id, group: group.id, title: group.title };
  const all = groupBy(faulty.flatMap(slipOf), (slip) => slip.in);
  const rows = [...groupBy(missed.flatMap(slipOf), (slip) => slip.in)].map(
    ([name, { length }]) => `${name}: ${length} of ${all.get(name)?.length} missed`,
  );
  const where = "your tests";
  const caught = `They catch ${faulty.length - missed.length} of ${count(faulty.length, "faulty version")} of the solution.`;
  const summary =
    rows.length > 0 ? `${caught} Each has one fault, in the function named or in code that it calls.` : caught;
  const changes = missed.map(({ fault }) =>
    "in" in fault ? `${fault.file}:${fault.line}: ${changeInBrief(fault)}` : fault.title,
  );
  const written = uniqBy(
    missed.flatMap(({ fault }) => ("title" in fault ? fault : [])),
    ({ title }) => title,
  );
  return [
    {
      ...failure,
      example: { where, summary, sketch: rows.join("\n") || undefined },
      hiddenExample: { where, summary: `${caught} They miss:`, sketch: [...changes, ...remarks].join("\n") },
    },
    ...written.map(({ title, hint }) => ({
      ...failure,
      title: `Your tests catch this mistake: ${title}`,
      example: { where, summary: `They pass on a version that has this mistake. Hint: ${hint}` },
    })),
  ];
}

const slipOf = ({ fault }: FaultyVersion): Slip[] => ("in" in fault ? [fault] : []);

/** Long code is shown from just before its first difference. */
function changeInBrief({ from, to }: Slip): string {
  const [before = "", after = ""] = [from, to].map(codeInOneLine);
  const shared = sharedStart(before, after);
  const start = shared > CODE_LENGTH / 2 && before.length > CODE_LENGTH ? shared - CODE_LENGTH / 4 : 0;
  const [shown, changed] = [before, after].map((code) => (start ? "…" : "") + cut(code.slice(start), CODE_LENGTH));
  return `${shown || "nothing"} became ${changed || "nothing"}`;
}
