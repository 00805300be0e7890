/** Where the work supplies a test's parameters, it can make tests that the solution does not have. */
import { maxBy } from "es-toolkit";
import { sharedStart } from "../../text/compare.ts";
import { isWithin, type TestName } from "./results.ts";

/** How many steps of two ids agree. Invocations of one test differ in one. */
function kinship(id: string, other: string): number {
  const steps = other.split("/");
  return id.split("/").filter((step, i) => step === steps[i]).length;
}

/**
 * The golden has no marks for an extra test, so each that fails costs those of one of its nearest kin. Gives the extra
 * tests by the ids of those that pay for them.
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
    const nearest = Math.max(...listed.map(({ id }) => kinship(extra.id, id)));
    const kin = listed.filter(({ id }) => kinship(extra.id, id) === nearest && passed.has(id) && !charges.has(id));
    const payer = maxBy(kin.toReversed(), ({ id }) => sharedStart(extra.id, id));
    if (payer) charges.set(payer.id, extra);
  }
  return charges;
}
