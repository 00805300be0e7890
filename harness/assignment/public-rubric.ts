import { join } from "node:path";
import { count, listOf } from "../text/lists.ts";
import type { Assignment, Group, Item } from "./assignment.ts";
import { readRecorded } from "./inputs.ts";
import { withoutTestsItem } from "./student-tests.ts";

const weightOf = (groups: readonly Group[]): number => groups.reduce((sum, { weight = 1 }) => sum + weight, 0);

/** The rubric without the groups that need hidden cases or the solution, and without their points. */
export function publicRubric(assignment: Assignment): Item[] {
  const { folder, rubric } = withoutTestsItem(assignment);
  const hidden = readRecorded(join(folder, "public"))?.hiddenGroups ?? [];
  const ifPublic = (ids?: string[]): string[] | undefined => (ids?.some((id) => hidden.includes(id)) ? undefined : ids);
  return rubric.flatMap((item) => {
    const groups = item.groups
      .filter(({ id }) => !hidden.includes(id))
      .map((group) => ({ ...group, needs: ifPublic(group.needs), buildsOn: ifPublic(group.buildsOn) }));
    if (groups.length === item.groups.length) return { ...item, groups };
    const points = Math.round((100 * item.points * weightOf(groups)) / weightOf(item.groups)) / 100;
    return groups.length > 0 ? { ...item, points, groups } : [];
  });
}

export function markedByHand(manual: Assignment["manual"]): string {
  const items = manual.map(({ title, points, extra }) => `${title} (${count(points, extra ? "extra mark" : "mark")})`);
  return `A person will mark ${listOf(items, items.length)}.`;
}
