/** A student's own check has no solution, so it runs their tests on their own code. */
import type { Assignment, Item } from "../../assignment/assignment.ts";
import { languageOf } from "../../languages/languages.ts";
import { testQuoter } from "../../languages/test-source.ts";
import { usedFiles, type Work } from "../../languages/work.ts";
import { count, listOf } from "../../text/lists.ts";
import { isUntouched } from "../diagnose/starter.ts";
import type { Clue } from "../report/marking.ts";
import type { Workers } from "../workers.ts";
import { doesNotCompile, failsOnOwnCode, onUncounted } from "./feedback.ts";
import { withFirstRuns } from "./first-run.ts";
import { holdsForUses, type TestsMarking, unrunAmong } from "./mark-tests.ts";

export async function tryOnOwnCode(
  work: Work,
  item: Item,
  assignment: Assignment,
  build: Workers["build"],
): Promise<TestsMarking> {
  const unknown = `Your tests are worth ${count(item.points, "mark")}, for the faulty versions of the solution that they catch. This check has no solution, so it cannot tell what they catch, or whether they pass on a right one.`;
  const told = (clues: Clue[], ...notes: string[]): TestsMarking => ({
    failures: [],
    holds: [],
    clues,
    notes: [...notes, unknown],
  });
  if (!work.tests) return told(unrunAmong([]));
  const lacking = assignment.parts.filter(({ id }) => !(id in work.entries)).map(({ entry }) => entry);
  if (lacking.length === assignment.parts.length) {
    return told(
      [],
      `Your tests were not run. To run them here, write the code that they test, in a file called ${listOf(lacking)}.`,
    );
  }
  const builtWork = await build(work);
  const { unbuilt, uses } = builtWork.build;
  const fault = Object.values(unbuilt).find(({ place }) => place);
  if (fault) return told([doesNotCompile(fault)]);

  const firsts = await withFirstRuns(work, { builtWork }, (all) => all);
  const quote = testQuoter(await languageOf(work.language).unitTests.finder());
  const failing = firsts.flatMap(({ tests, failed }) => failed.map((result) => failsOnOwnCode(tests, result, quote)));
  const holds = holdsForUses(firsts);
  const passed = firsts.flatMap((first) => first.passed.ids).length;
  // Where students write no code, right tests fail on the starter's stubs.
  if (
    assignment.studentsWrite === "tests" &&
    usedFiles(work, uses).every((file) => isUntouched(file, work, assignment))
  ) {
    const found = `Found ${count(passed + failing.length, "test")}. The code here is the starter, so their verdicts say nothing.`;
    return { ...told(unrunAmong(firsts), found), holds };
  }
  const passing = `On your own code, ${passed} of your ${count(passed + failing.length, "test")} passed.`;
  return { ...told([...unrunAmong(firsts), ...failing], passing, ...onUncounted(firsts)), holds };
}
