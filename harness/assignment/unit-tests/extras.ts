/** If the student's code supplies a test's parameters, it can create tests that the solution does not have. */
import { intersection, maxBy } from "es-toolkit";
import { sharedStart } from "../../text/compare.ts";
import type { ListedTest } from "./golden.ts";
import { isWithin, type TestName } from "./results.ts";

/** Two invocations of the same test differ in only one segment of their ids, and have most labels in common. */
function likeness(one: TestName, other: TestName): number {
  const steps = other.id.split("/");
  return (
    one.id.split("/").filter((step, i) => step === steps[i]).length + intersection(one.labels, other.labels).length
  );
}

/**
 * An extra test has no marks of its own, so a failing one takes the marks of a closely related test that passed.
 * Returns the extra tests, by the id of the test that loses its marks.
 */
export function chargeExtras<Extra extends TestName>(
  failed: readonly Extra[],
  listed: readonly ListedTest[],
  passed: ReadonlySet<string>,
): Map<string, Extra> {
  const charges = new Map<string, Extra>();
  for (const extra of failed) {
    if (charges.size === passed.size) break;
    if (listed.some(({ id }) => isWithin(extra.id, id))) continue;
    const likenesses = listed.map((test) => likeness(extra, test));
    const nearest = Math.max(...likenesses);
    const siblings = listed.filter(({ id }, i) => likenesses[i] === nearest && passed.has(id) && !charges.has(id));
    const charged = maxBy(siblings.toReversed(), ({ id }) => sharedStart(extra.id, id));
    if (charged) charges.set(charged.id, extra);
  }
  return charges;
}
