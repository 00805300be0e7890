/** If the student's code supplies a test's parameters, it can create tests that the solution does not have. */
import { intersection, maxBy } from "es-toolkit";
import { sharedStart } from "../../text/compare.ts";
import type { ListedTest } from "./golden.ts";
import { isWithin, NOT_RUN, type TestName } from "./results.ts";
import type { TestRun } from "./runs.ts";

/** Two invocations of the same test differ in only one segment of their ids, and have most labels in common. */
function likeness(one: TestName, other: TestName): number {
  const steps = other.id.split("/");
  return (
    one.id.split("/").filter((step, i) => step === steps[i]).length + intersection(one.labels, other.labels).length
  );
}

function nearestTo(extra: TestName, listed: readonly ListedTest[]): ListedTest[] {
  const likenesses = listed.map((test) => likeness(extra, test));
  const most = Math.max(...likenesses);
  return listed.filter((_, i) => likenesses[i] === most);
}

/**
 * A test's id may hold its parameters, which can come from the work's constants or from the clock. So an extra test
 * takes the place of the first closely related one that did not run. `results` are those of `ids`, and then the extras.
 */
export function withRenamedInPlace(
  results: readonly TestRun[],
  ids: readonly string[],
  listed: readonly ListedTest[],
): TestRun[] {
  const placed = results.slice(0, ids.length);
  const unrun = new Set(ids.filter((_, i) => placed[i]?.fault === NOT_RUN));
  for (const extra of results.slice(ids.length)) {
    const mayStandIn = unrun.size > 0 && extra.title && extra.outcome !== "skipped" && !isListed(extra, listed);
    const renamed = mayStandIn && nearestTo(extra, listed).find(({ id }) => unrun.has(id));
    if (renamed && unrun.delete(renamed.id)) placed[ids.indexOf(renamed.id)] = extra;
    else placed.push(extra);
  }
  return placed;
}

const isListed = (extra: TestName, listed: readonly ListedTest[]): boolean =>
  listed.some(({ id }) => isWithin(extra.id, id));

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
    if (isListed(extra, listed)) continue;
    const siblings = nearestTo(extra, listed).filter(({ id }) => passed.has(id) && !charges.has(id));
    const charged = maxBy(siblings.toReversed(), ({ id }) => sharedStart(extra.id, id));
    if (charged) charges.set(charged.id, extra);
  }
  return charges;
}
