/** Where students write tests, their code and their tests are marked apart. This makes one result of the two. */
import { once, pick, union, uniqBy } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Outline } from "../../assignment/plugin/types.ts";
import { isForTests, readFaultyVersions } from "../../assignment/student-tests.ts";
import { messageOf } from "../../errors.ts";
import type { Found, Submission } from "../../intake/submission.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Work } from "../../languages/work.ts";
import { type Findings, SEARCHED } from "../follow-up.ts";
import type { Graded } from "../graded.ts";
import { rawScoreOf, roundMark } from "../report/marking.ts";
import type { SubmissionReport } from "../report/report.ts";
import { total } from "../score.ts";
import type { Workers } from "../workers.ts";
import { markTests, type TestsMarking } from "./mark-tests.ts";
import { tryOnOwnCode } from "./own-code.ts";
import { buildVersions } from "./versions.ts";

type Mark = (submission: Submission) => Promise<Graded>;

/** `markCode` knows nothing of the tests' item. */
export function withStudentTests(
  markCode: Mark,
  assignment: Assignment,
  cases: "public" | "all",
  workers: Workers,
): Mark {
  const item = assignment.rubric.find(isForTests);
  if (!item) return markCode;
  const versions = once(async () => buildVersions(readFaultyVersions(assignment), workers.build));
  const markingOf = async (work: Work, ifTestsFail: readonly string[]): Promise<TestsMarking> =>
    cases === "all"
      ? markTests(work, item, await versions(), ifTestsFail)
      : tryOnOwnCode(work, item, assignment, workers.build);

  return async (submission) => {
    const open = once(async () => submission.open());
    const code = await markCode({ ...submission, open: async () => codeIn(await open(), assignment) });
    const report = { ...code.report, maxScore: total([code.report.maxScore, cases === "all" ? item.points : 0]) };
    const { work, ifTestsFail = [] }: Partial<Found> = report.status === "error" ? {} : await open();
    if (!work) return { ...code, report };
    try {
      const tests = await markingOf(work, ifTestsFail);
      const joined = joinedWith(report, tests, work, assignment);
      const { followUp } = code;
      return {
        ...code,
        report: joined,
        outlines: [
          ...code.outlines,
          ...(await outlinesOfTests({ ...work, files: joined.sources }, assignment, workers)),
        ],
        followUp: followUp && {
          ...followUp,
          run: async (peers) => withTestFindings({ ...pick(report, SEARCHED), ...(await followUp.run(peers)) }, tests),
        },
      };
    } catch (error) {
      return { report: { ...report, status: "error", score: null, reasons: [messageOf(error)] }, outlines: [] };
    }
  };
}

function codeIn({ work, ...found }: Found, { studentsWrite }: Assignment): Found {
  const hasCode = studentsWrite === "both" && Object.keys(work?.entries ?? {}).length > 0;
  return hasCode ? { ...found, work } : found;
}

function joinedWith(code: SubmissionReport, tests: TestsMarking, work: Work, { rubric }: Assignment): SubmissionReport {
  const scored = [...code.items, tests.item ?? []].flat();
  const items = rubric.flatMap(
    ({ id, title, points }) =>
      scored.find((one) => one.id === id) ?? (tests.item ? { id, title, score: 0, maxScore: points } : []),
  );
  const reasons = union(code.reasons, tests.holds);
  return {
    ...code,
    ...withTestFindings(code, tests),
    language: work.language,
    status: reasons.length > 0 ? "held" : "graded",
    reasons,
    items,
    score: reasons.length > 0 ? null : rawScoreOf({ items }),
    notes: [...code.notes, ...tests.notes],
    sources: uniqBy([...code.sources, ...(work.tests?.files ?? [])], ({ path }) => path),
  };
}

function withTestFindings({ clues = [], failures = [], nearMiss, ...rest }: Findings, tests: TestsMarking): Findings {
  const allClues = [...tests.clues, ...clues];
  return {
    ...rest,
    clues: allClues.length > 0 ? allClues : undefined,
    failures: [...failures, ...tests.failures],
    nearMiss: nearMiss && { ...nearMiss, score: roundMark(nearMiss.score + (tests.item?.score ?? 0)) },
  };
}

/** For the search for similar code. A toolchain outlines what an entry reaches, so each file of tests is made one. */
export async function outlinesOfTests(work: Work, assignment: Assignment, workers: Workers): Promise<Outline[]> {
  const { isTest } = languageOf(work.language).unitTests;
  const files = assignment.studentsWrite ? (work.tests?.files ?? work.files).filter(({ text }) => isTest(text)) : [];
  const outlines = files.map(async (file) => {
    const entries = { [assignment.parts[0]?.id ?? ""]: file.path };
    const all = await workers.outline({ language: work.language, files: [file], entries, documents: {} });
    return all.filter((outline) => outline.file === file.path);
  });
  return (await Promise.all(outlines)).flat();
}
