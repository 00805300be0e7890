/** A rubric from the points that the tests carry. Students see its titles and ids, so none comes from a hidden test. */
import { isEqual, sumBy } from "es-toolkit";
import type { Assignment, Group, Item } from "../../assignment/assignment.ts";
import type { ListedTest } from "../../assignment/unit-tests/golden.ts";
import { methodLabelOf } from "../../assignment/unit-tests/groups.ts";
import { testsIn } from "../../assignment/unit-tests/listing.ts";
import { roundMark } from "../../grading/report/marking.ts";
import { pointsOf } from "../../grading/score.ts";
import type { MarkedTest } from "../../languages/survey.ts";
import { compareText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import { count } from "../../text/lists.ts";
import { idFor } from "./drafts.ts";

export const FULL_MARKS = 100;

/** The rubric where no test carries points. */
export const equalWeights = (points = FULL_MARKS, id = "tests", title = "Tests", groupTitle = title): Item[] => [
  { id, title, points, groups: [{ id, title: groupTitle }] },
];

export interface RecordedTest extends ListedTest {
  /** Of its file, below public/ or hidden/. */
  path: string;
  isHidden: boolean;
}

export const recordedTests = ({ folder, tests }: Assignment): RecordedTest[] =>
  Object.entries(tests ?? {}).flatMap(([half, files]) =>
    files.flatMap(({ path }) =>
      testsIn(`${folder}/${half}`, path).flatMap((test) =>
        test.isSkipped ? [] : { ...test, path, isHidden: half === "hidden" },
      ),
    ),
  );

type Counted = MarkedTest & { invocations: number; title: string };

const HIDDEN = "Hidden tests";
const WEIGHT = "weight=";

/** A weight may be computed, inherited or given by a call, so Python's runner tells it in a label. */
function weighedAsRun(marked: readonly MarkedTest[], recorded: readonly RecordedTest[]): MarkedTest[] {
  return recorded.flatMap((test) => {
    const label = methodLabelOf(test);
    const points = Number(test.labels.find((one) => one.startsWith(WEIGHT))?.slice(WEIGHT.length));
    const written = marked.findLast((one) => one.label === label);
    return label && points >= 0 ? { label, isHidden: test.isHidden, ...written, points } : [];
  });
}

/** Undefined if the tests carry no points and are all in one group. */
export function rubricFromMarks(marked: readonly MarkedTest[], recorded: readonly RecordedTest[]): Item[] | undefined {
  const byLabel = new Map([...marked, ...weighedAsRun(marked, recorded)].map((test) => [test.label, test]));
  const tests = [...byLabel.values()].flatMap((test): Counted[] => {
    const runs = recorded.filter(({ labels }) => labels.includes(test.label));
    const own = runs.length === 1 ? runs[0]?.title.split(" > ").at(-1) : test.label.split("#")[1];
    return runs.length > 0 ? [{ ...test, invocations: runs.length, title: test.title ?? own ?? "" }] : [];
  });
  return tests.some(({ points }) => points) ? byPoints(tests, recorded) : byGroups(tests);
}

const labelsOf = (tests: readonly Counted[]): string[] => tests.map(({ label }) => label);

function byPoints(all: readonly Counted[], recorded: readonly RecordedTest[]): Item[] {
  // PrairieLearn gives a point to a test that names none. Gradescope gives it nothing.
  const usual = Number(recorded.some(({ labels }) => labels.some((label) => label.startsWith("tag:points="))));
  const worth = (tests: readonly Counted[]): number =>
    sumBy(tests, ({ points = usual, invocations }) => points * invocations);
  const scored = all.filter((test) => worth([test]) > 0).toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
  const classOf = ({ label, isHidden }: Counted): string => (isHidden ? HIDDEN : label.replace(/[$#].*/, ""));
  const ids = new Set<string>();
  let groups = 0;
  return [...groupBy(scored, classOf)].map(([name, tests]): Item => {
    const title = name.replace(/.*\./, "");
    const id = idFor(title) && !ids.has(idFor(title)) ? idFor(title) : `class-${ids.size + 1}`;
    ids.add(id);
    const alike = groupBy(tests, ({ isHidden, label, points = usual }) => (isHidden ? count(points, "point") : label));
    return {
      id,
      title,
      points: roundMark(worth(tests)),
      groups: [...alike].map(
        ([key, some]): Group => ({
          id: `group-${++groups}`,
          title: some[0].isHidden ? `${HIDDEN} of ${key} each` : some[0].title,
          weight: Number(worth(some).toPrecision(12)),
          tests: labelsOf(some),
        }),
      ),
    };
  });
}

function byGroups(tests: readonly Counted[]): Item[] | undefined {
  const named = [...groupBy(tests, ({ group = "" }) => group)].sort(([a], [b]) => compareText(a, b));
  if (named.length < 2) return undefined;
  const groups = named
    .filter(([name]) => name)
    .map(
      ([name, some], i): Group => ({
        id: `group-${i + 1}`,
        title: some.every(({ isHidden }) => isHidden) ? HIDDEN : name,
        tests: labelsOf(some),
      }),
    );
  return equalWeights().map((item) => ({ ...item, groups }));
}

const MOST_ALIKE = 3;

/** The rubric as lines of text, for the instructor to check. */
export function describeRubric(rubric: readonly Item[], source: string): string[] {
  const heading = `Rubric: ${count(pointsOf({ rubric: [...rubric] }), "point")}, ${source}.`;
  if (isEqual(rubric, equalWeights())) return [heading];
  const row = (points: number, title: string, depth: number): string =>
    `${String(roundMark(points)).padStart(8 * depth)}  ${title}`;
  const rows = rubric.flatMap(({ title, points, groups }) => {
    const whole = sumBy(groups, ({ weight = 1 }) => weight);
    if (rubric.length > 1 && groups.length > MOST_ALIKE && groups.every(({ weight }) => weight === groups[0]?.weight)) {
      return row(points, `${title}, in ${groups.length} equal parts`, 1);
    }
    const shown = groups.filter((group) => groups.length > 1 || (group.title !== title && group.tests));
    return [
      row(points, title, 1),
      ...shown.map((group) => row((points * (group.weight ?? 1)) / whole, group.title, 2)),
    ];
  });
  return [heading, ...rows];
}
