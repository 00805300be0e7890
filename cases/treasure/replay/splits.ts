import type { Box } from "../engine.ts";
import type { Position } from "../scene.ts";

/**
 * The tree's splitting lines, each from `low` to `high`; those that reach the edge of the field are endless.
 * Students receive this file, so it divides up the plane and neither builds nor searches a tree.
 */
export function splittingLines(spots: readonly Position[]): Box[] {
  const lines: Box[] = [];
  const plane = { low: { x: -Infinity, y: -Infinity }, high: { x: Infinity, y: Infinity } };
  const regions: (Box & { inside: readonly Position[]; axis: keyof Position })[] = [
    { ...plane, inside: spots, axis: "x" },
  ];
  for (let region = regions.pop(); region; region = regions.pop()) {
    const { low, high, axis, inside } = region;
    const at = inside[0]?.[axis];
    if (at === undefined) continue;
    const line = { low: { ...low, [axis]: at }, high: { ...high, [axis]: at } };
    lines.push(line);
    const [rest, across] = [inside.slice(1), axis === "x" ? "y" : "x"] as const;
    regions.push(
      { low, high: line.high, axis: across, inside: rest.filter((spot) => spot[axis] <= at) },
      { low: line.low, high, axis: across, inside: rest.filter((spot) => spot[axis] > at) },
    );
  }
  return lines;
}
