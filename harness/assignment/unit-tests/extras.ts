/** If the student's code supplies a test's parameters, it can create tests that the solution does not have. */
import { maxBy } from "es-toolkit";
import { sharedStart } from "../../text/compare.ts";
import { isWithin, type TestName } from "./results.ts";

/** How many segments two ids share. Two invocations of the same test differ in only one. */
function sharedSegments(id: string, other: string): number {
  const steps = other.split("/");
  return id.split("/").filter((step, i) => step === steps[i]).length;
}

/**
 * An extra test has no marks of its own, so a failing one takes the marks of a closely related test that passed.
 * Returns the extra tests, by the id of the test that loses its marks.
 */
export function chargeExtras<Extra extends TestName>(
  failed: readonly Extra[],
  listed: readonly (TestName & { isSkipped?: true })[],
  passed: ReadonlySet<string>,
): Map<string, Extra> {
  const charges = new Map<string, Extra>();
  for (const extra of failed) {
    if (charges.size === passed.size) break;
    if (listed.some(({ id }) => isWithin(extra.id, id))) continue;
    const nearest = Math.max(...listed.map(({ id }) => sharedSegments(extra.id, id)));
    const siblings = listed.filter(
      ({ id }) => sharedSegments(extra.id, id) === nearest && passed.has(id) && !charges.has(id),
    );
    const charged = maxBy(siblings.toReversed(), ({ id }) => sharedStart(extra.id, id));
    if (charged) charges.set(charged.id, extra);
  }
  return charges;
}
