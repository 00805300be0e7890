/** The instructor's tests, in the form in which a student would hand them in. */
import { join } from "node:path";
import { partition, uniqBy } from "es-toolkit";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import type { Visibility } from "../assignment/plugin/types.ts";
import { testDataOf } from "../assignment/unit-tests/data.ts";
import { testsIn } from "../assignment/unit-tests/listing.ts";
import { languageOf } from "../languages/languages.ts";
import { dataFileOf, type Work } from "../languages/work.ts";

/** All of them, or with "public" those that students see. */
export function withInstructorTests(work: Work, assignment: Assignment, visibility: Visibility = "hidden"): Work {
  const all = [...new Set([visibility, "public"] as const)].flatMap((half) =>
    (assignment.tests?.[half] ?? []).map((file) => ({
      file,
      holdsTests: testsIn(join(assignment.folder, half), file.path).length > 0,
    })),
  );
  const [files = [], others = []] = partition(
    uniqBy(all, ({ file }) => file.path),
    ({ holdsTests }) => holdsTests,
  ).map((some) => some.map(({ file }) => file));
  const data = [...testDataOf(assignment, visibility)].map(([path, bytes]) => dataFileOf(path, bytes));
  return { ...work, tests: { files, others }, data: [...data, ...(work.data ?? [])] };
}

/** The public tests and those in the starter, which a student could hand in unchanged. */
export function givenTests(work: Work, assignment: Assignment): Work {
  const { tests: { files = [], others = [] } = {}, ...rest } = withInstructorTests(work, assignment, "public");
  const inStarter = (isWanted: boolean): SourceFile[] =>
    assignment.languages.flatMap((name) =>
      assignment.starter[name]
        .filter(({ text }) => languageOf(name).unitTests.isTest(text) === isWanted)
        .map(({ path, text }) => ({ path: `starter/${path}`, text })),
    );
  return { ...rest, tests: { files: [...files, ...inStarter(true)], others: [...others, ...inStarter(false)] } };
}
