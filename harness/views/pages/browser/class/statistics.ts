import { rawScoreOf } from "../../../../grading/report/marking.ts";
import { groupBy } from "../../../../text/group-by.ts";
import { failedAlike, mostFailedFirst, type TestTally, testTallies } from "../../../test-tallies.ts";
import type { ClassContents, Summary } from "../../contents.ts";
import { points, sum } from "../format.ts";
import type { Group } from "./roll.ts";

type Graded = Summary & { score: number };

export const isGraded = (work: Summary): work is Graded => work.score !== null;

/** The bars of the overview. Each is a group of students. */
export interface Charts {
  /** While some work awaits marking, the marks and their bands are the automatic ones. */
  isAutomatic: boolean;
  marks: Mark[];
  bands: (Group & { from: number })[];
  /** `students` are those who lost marks in the item. */
  items: (Group & { name: string; passRate: number })[];
  /** `students` are those who fail the test. The most failed tests come first. */
  tests: (Group & { test: TestTally })[];
  /** How many submissions the tests were run on. */
  tested: number;
  mistakes: Group[];
  unnamed: Group[];
}

export function chartsOf(report: ClassContents): Charts {
  const { submissions, mistakes, alike } = report;
  const tallies = testTallies(report);
  const settled = submissions.filter((work) => isGraded(work) || work.awaitsMarking);
  const isAutomatic = submissions.some(({ awaitsMarking }) => awaitsMarking);
  const marks = isAutomatic
    ? settled.filter(({ items }) => items.length > 0).map(automaticMark)
    : settled.filter(isGraded);
  return {
    isAutomatic,
    marks,
    bands: marks.length > 0 ? bandsOf(marks) : [],
    items: itemsOf(settled),
    tests: mostFailedFirst(tallies).map((test) => ({
      key: `test ${test.index}`,
      title: `Fails: ${test.name}`,
      students: test.students,
      test,
    })),
    tested: submissions.filter(({ failedTests }) => failedTests).length,
    mistakes: mistakes.map(({ id, title, students }) => ({ key: `mistake ${id}`, title, students })),
    unnamed: alike.map(({ part, students }) => ({
      key: `alike ${part} ${students[0]}`,
      title: `The same wrong answers in ${failedAlike({ part, students }, tallies)}`,
      students,
    })),
  };
}

type Mark = Pick<Graded, "id" | "score" | "maxScore">;

const automaticMark = (work: Summary): Mark => ({
  id: work.id,
  score: rawScoreOf(work),
  maxScore: sum(work.items.map(({ maxScore }) => maxScore)),
});

const BANDS = 10;

/** Tenths of the maximum. Full marks, with any extra credit, are a band of their own. */
function bandsOf(graded: readonly Mark[]): Charts["bands"] {
  const maxScore = graded[0]?.maxScore || 1;
  const bandOf = ({ score }: Mark): number =>
    Math.max(0, Math.min(BANDS, Math.floor((score * BANDS) / maxScore + 1e-9)));
  return Array.from({ length: BANDS + 1 }, (_, band) => {
    const from = (band * maxScore) / BANDS;
    return {
      key: `band ${band}`,
      from,
      title: band === BANDS ? "Full marks" : `From ${points(from)} to under ${points(from + maxScore / BANDS)}`,
      students: graded.filter((work) => bandOf(work) === band).map(({ id }) => id),
    };
  });
}

/** Work that has a mark by hand and was never run has no items, and so neither passes nor fails. */
function itemsOf(graded: readonly Summary[]): Charts["items"] {
  const results = graded.flatMap((work) => work.items.map((item) => ({ ...item, student: work.id })));
  return [...groupBy(results, ({ id }) => id).values()].map((all) => {
    const [{ id, title: name }] = all;
    const students = all.filter(({ score, maxScore }) => score < maxScore).map(({ student }) => student);
    return {
      key: `item ${id}`,
      name,
      title: `Lost marks in: ${name}`,
      students,
      passRate: 1 - students.length / all.length,
    };
  });
}
