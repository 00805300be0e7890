import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { readRecorded } from "../../assignment/inputs.ts";
import { PROJECT } from "../../assignment/libraries.ts";
import { groupOf } from "../../assignment/unit-tests/groups.ts";
import { listTests } from "../../assignment/unit-tests/listing.ts";
import { frameworkFor } from "../../languages/languages.ts";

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
  const idle = ungrouped > 0 ? ` In no group, and so worth nothing: ${ungrouped}.` : "";
  return [`Tests: ${counts.join(", ")}.${idle}`, ...runnerOf(assignment)].join("\n");
}

function runnerOf(assignment: Assignment): string[] {
  const name = frameworkFor(assignment)?.name;
  if (!name) return [];
  return readRecorded(join(assignment.folder, "public"))?.runsPlain
    ? [`They run under your own ${name}, with the configuration in ${PROJECT}/.`]
    : [`They run on the quick runner, which gave the same verdicts as your own ${name}.`];
}
