/** Who fails each unit test. For staff alone, since hidden tests are named. */
import type { Report, SubmissionReport, UnitTest } from "../grading/report/report.ts";
import { groupBy } from "../text/group-by.ts";
import { someTitles } from "./test-titles.ts";

type Tested = Pick<Report, "tests"> & { submissions: readonly Pick<SubmissionReport, "id" | "failedTests">[] };

export interface TestTally extends UnitTest {
  /** Its index in the report's `tests`. */
  index: number;
  /** The title, with the file where another file has that title too. */
  name: string;
  students: string[];
}

const MOST_NAMES = 3;

/** In the report's order. */
export function testTallies({ tests = [], submissions }: Tested): TestTally[] {
  const namesakes = groupBy(tests, ({ title }) => title);
  const tallies = tests.map((test, index): TestTally => {
    const isShared = namesakes.get(test.title)?.some(({ file }) => file !== test.file);
    return { ...test, index, name: isShared ? `${test.file}: ${test.title}` : test.title, students: [] };
  });
  for (const { id, failedTests = [] } of submissions)
    for (const index of failedTests) tallies[index]?.students.push(id);
  return tallies;
}

export const mostFailedFirst = (tallies: readonly TestTally[]): TestTally[] =>
  tallies.toSorted((a, b) => b.students.length - a.students.length);

export const someNamesOf = (tallies: readonly TestTally[]): string =>
  someTitles(
    tallies.map(({ name }) => name),
    MOST_NAMES,
  );

/** Names what students with the same wrong answers fail: their public tests, or else the part. */
export function failedAlike(
  { part, students: [first = ""] }: Report["alike"][number],
  tallies: readonly TestTally[],
): string {
  return (
    someNamesOf(tallies.filter((test) => test.part === part && !test.isHidden && test.students.includes(first))) || part
  );
}
