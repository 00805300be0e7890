import type { Assignment } from "../../assignment/assignment.ts";
import { groupOf } from "../../assignment/tests/groups.ts";
import { listTests } from "../../assignment/tests/listing.ts";

/** What the goldens say of an assignment's unit tests, in a line. */
export function countTests(assignment: Assignment): string {
  const [open, hidden] = [listTests(assignment, "public"), listTests(assignment, "hidden")];
  const [all, run] = [[...open, ...hidden], (tests: typeof open) => tests.filter(({ isSkipped }) => !isSkipped)];
  const ungrouped = run(all).filter(({ labels }) => !groupOf(assignment.rubric, labels)).length;
  const counts = [
    `${run(open).length} public`,
    `${run(hidden).length} hidden`,
    `${all.length - run(all).length} skipped`,
  ];
  return `Tests: ${counts.join(", ")}.${ungrouped > 0 ? ` In no group, and so worth nothing: ${ungrouped}.` : ""}`;
}
