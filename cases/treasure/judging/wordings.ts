import { groupBy } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Position } from "../scene.ts";
import type { ItemLine, PositionLine } from "./lines.ts";
import { formOf } from "./statements.ts";

/**
 * A heading or a debugging line may contain a position or an item too, so this picks the lines that really report one.
 * It keeps lines in the example's wording, and lines in any other wording that mostly names the spots in `due` that
 * have no line yet. A wording is preferred if all its lines are in `timely`: printed at the move where they belong.
 */
export function meantLines<T extends ItemLine | PositionLine>(
  lines: readonly T[],
  due: readonly Position[],
  timely: ReadonlySet<T> = new Set(lines),
): Set<T> {
  const owed = new Map<string, number>();
  for (const spot of due.map(spotOf)) owed.set(spot, (owed.get(spot) ?? 0) + 1);

  // If two fit equally, prefer the one with more numbers, then the later one: debugging output comes before the result.
  const ranked = [...groupBy(lines, (line) => line.wording)]
    .map(([wording, alike]) => {
      const spots = [...new Set(alike.map(spotOf))];
      const fit = 2 * spots.filter((spot) => owed.has(spot)).length - alike.length;
      const isTimely = alike.every((line) => timely.has(line));
      return {
        alike,
        spots,
        fit,
        isTimely,
        isExact: formOf(wording) !== undefined,
        numbers: wording.split("#").length,
      };
    })
    .reverse()
    .sort(
      (a, b) =>
        Number(b.isExact) - Number(a.isExact) ||
        Number(b.isTimely) - Number(a.isTimely) ||
        b.fit - a.fit ||
        b.numbers - a.numbers,
    );

  const meant = new Set<T>();
  for (const { alike, spots, isExact } of ranked) {
    const isOwed = spots.filter((spot) => (owed.get(spot) ?? 0) > 0).length > spots.length / 2;
    const hasWrongNumbers = meant.size === 0 && alike.length === due.length;
    if (!isExact && !isOwed && !hasWrongNumbers) continue;
    for (const line of alike) {
      meant.add(line);
      owed.set(spotOf(line), (owed.get(spotOf(line)) ?? 0) - 1);
    }
  }
  return meant;
}
