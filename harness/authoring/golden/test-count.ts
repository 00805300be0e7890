import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { readRecorded } from "../../assignment/inputs.ts";
import { PROJECT } from "../../assignment/libraries.ts";
import { FAULTY_VERSIONS, readFaultyVersions } from "../../assignment/student-tests.ts";
import { groupOf } from "../../assignment/unit-tests/groups.ts";
import { listTests } from "../../assignment/unit-tests/listing.ts";
import { frameworkFor } from "../../languages/languages.ts";
import { groupBy } from "../../text/group-by.ts";
import { count, listOf } from "../../text/lists.ts";

/** What the goldens say of an assignment's unit tests, and what runs them. */
export function countTests(assignment: Assignment): string {
  const [open, hidden] = [listTests(assignment, "public"), listTests(assignment, "hidden")];
  const [all, run] = [[...open, ...hidden], (tests: typeof open) => tests.filter(({ isSkipped }) => !isSkipped)];
  const ungrouped = run(all).filter(({ labels }) => !groupOf(assignment.rubric, labels)).length;
  const counts = [
    `${run(open).length} public`,
    `${run(hidden).length} hidden`,
    `${all.length - run(all).length} skipped`,
  ];
  const idle =
    ungrouped > 0 && assignment.studentsWrite !== "tests" ? ` In no group, and so worth nothing: ${ungrouped}.` : "";
  const skips = run(all).length < all.length / 2 ? " A skipped test is never run, and carries no marks." : "";
  return [`Tests: ${counts.join(", ")}.${idle}${skips}`, ...runnerOf(assignment), ...faultyVersionsOf(assignment)].join(
    "\n",
  );
}

function faultyVersionsOf(assignment: Assignment): string[] {
  if (!assignment.studentsWrite) return [];
  const { slips, mistakes, others } = readFaultyVersions(assignment);
  const counts = [...groupBy(slips, (slip) => slip.in)].map(([name, { length }]) => `${length} in ${name}`);
  const written = mistakes.length > 0 ? [`${mistakes.length} from mistakes.yaml`] : [];
  const versions = count(slips.length + mistakes.length, "faulty version");
  return [
    `Students' tests must catch ${versions}: ${listOf([...counts, ...written], 20)}. See ${FAULTY_VERSIONS}.`,
    ...(others.length > 0 ? [`They must pass on the solution and on ${count(others.length, "right sample")}.`] : []),
  ];
}

function runnerOf(assignment: Assignment): string[] {
  const name = frameworkFor(assignment)?.name;
  if (!name) return [];
  return readRecorded(join(assignment.folder, "public"))?.runsPlain
    ? [`They run under your own ${name}, with the configuration in ${PROJECT}/.`]
    : [`They run on the quick runner, which gave the same verdicts as your own ${name}.`];
}
