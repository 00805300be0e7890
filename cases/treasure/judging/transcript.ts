import { boxAround, isInside, spotOf } from "../engine.ts";
import type { Position } from "../scene.ts";
import type { Field } from "./field.ts";
import type { ItemLine, Line, PositionLine, ValueLine } from "./lines.ts";
import { meantLines } from "./wordings.ts";

/** What a program printed for one position. */
export interface Step {
  /** In the order in which they were printed. */
  lines: Line[];
  position?: PositionLine;
  items: ItemLine[];
  value?: ValueLine;
  others: Line[];
}

/** A run with -h. Headings around the tree, and whatever follows the last value, are not graded. */
export interface Transcript {
  tree: ItemLine[];
  /** The tree, with whatever else was printed around it. */
  aroundTree: Line[];
  start?: ValueLine;
  steps: Step[];
  /** The line for each position follows what was found there. */
  hasLatePositions: boolean;
}

/** From the surest sign that a line gives the player's value, to no sign at all. */
const VALUE_SIGNS: readonly ((line: ValueLine) => boolean)[] = [
  (line) => line.isSure,
  (line) => /player|value|score|total|points/i.test(line.text),
  () => true,
];

export function readTranscript(
  field: Pick<Field, "lines" | "positions" | "moves" | "finds" | "items">,
  output: string,
): Transcript {
  const read = field.lines.read(output);
  const moves = meantLines(read.filter(isPosition), field.positions);
  const lines = read.map((line) => (isPosition(line) && !moves.has(line) ? asOther(line) : line));
  const hasLatePositions = arePositionsLate(lines);
  const [opening = [], ...blocks] = moves.size === 0 || hasLatePositions ? byValues(lines) : byPositions(lines);

  // Items after the value are a tree, not finds, unless this program always prints the value first.
  const listsItemsFirst = blocks.some((block) => afterValue(block).filter(isItem).length < block.filter(isItem).length);
  const aside = new Set(listsItemsFirst ? blocks.flatMap(afterValue) : []);
  const listed = blocks.flat().filter((line) => !aside.has(line));
  const timely = blocks.flatMap((block, index) => {
    const due = new Set(field.moves[index]?.found.map(spotOf));
    return block.filter(isItem).filter((line) => due.has(spotOf(line)));
  });
  const finds = meantLines(listed.filter(isItem), field.finds, new Set(timely));
  const steps = blocks.map((block, index) => readStep(block, finds, index === blocks.length - 1));

  // The handout does not say that the tree comes first.
  const start = valueLines(opening).at(-1);
  const places = [opening, afterValue(blocks.at(-1) ?? [])].map((place) => {
    const meant = meantLines(place.filter(isItem), field.items);
    return { tree: place.filter(isItem).filter((line) => meant.has(line)), place };
  });
  const { tree, place } = places.find((one) => one.tree.length > 0) ?? { tree: [], place: opening };
  return { tree, aroundTree: place.filter((line) => line !== start), start, steps, hasLatePositions };
}

function afterValue(block: readonly Line[]): Line[] {
  const value = valueLines(block).at(-1);
  return value ? block.slice(block.indexOf(value) + 1) : [];
}

/** The opening, then the lines of each position. */
function byPositions(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (isPosition(line)) blocks.push([]);
    blocks.at(-1)?.push(line);
  }
  return blocks;
}

/**
 * The same, for output where no position line opens a block: each value ends a block, and the position lines are
 * assigned to the blocks in order.
 */
function byValues(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  const ends = new Set<Line>(valueLines(lines).slice(0, -1));
  let moves = 0;
  for (const line of lines) {
    (isPosition(line) ? blocks[++moves] : blocks.at(-1))?.push(line);
    if (ends.has(line)) blocks.push([]);
  }
  return blocks;
}

/** Detected when the finds lie in the box of the next position line, or when a value comes one block early. */
function arePositionsLate(lines: readonly Line[]): boolean {
  const [positions, values] = [lines.filter(isPosition), valueLines(lines)];
  const [start] = values;
  if (!start || positions.length === 0 || values.length <= positions.length) return false;
  const blocks = byPositions(lines.slice(lines.indexOf(start) + 1));
  if (valueLines(blocks[0] ?? []).some((line) => values.includes(line)) && blocks.at(-1)?.length === 1) return true;
  const near = (block: readonly Line[], position: Position | undefined): number =>
    position ? block.filter((line) => isItem(line) && isInside(line, boxAround(position))).length : 0;
  const fitting = (shift: number): number =>
    blocks.reduce((sum, block, index) => sum + near(block, positions[index + shift]), 0);
  return fitting(0) > Math.max(fitting(-1), blocks.flat().filter(isItem).length / 2);
}

function readStep(lines: Line[], finds: ReadonlySet<Line>, isLast: boolean): Step {
  const afterFinds = lines.slice(lines.findLastIndex((line) => finds.has(line)) + 1);
  const value = valueLines(afterFinds)[0] ?? valueLines(lines).at(-1);
  const graded = isLast && value ? lines.slice(0, lines.indexOf(value)) : lines;
  return {
    lines,
    position: lines.find(isPosition),
    items: lines.filter(isItem).filter((line) => finds.has(line)),
    value,
    others: graded.filter((line) => line !== value && !isPosition(line) && !finds.has(line)),
  };
}

function valueLines(lines: readonly Line[]): ValueLine[] {
  const candidates = lines.filter((line) => line.kind === "value");
  const sign = VALUE_SIGNS.find((one) => candidates.some(one));
  return candidates.filter((line) => sign?.(line));
}

const isItem = (line: Line): line is ItemLine => line.kind === "item";

const isPosition = (line: Line): line is PositionLine => line.kind === "position";

const asOther = ({ text }: Line): Line => ({ kind: "other", text });
