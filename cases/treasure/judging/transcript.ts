import type { ItemLine, Line, PositionLine, ValueLine } from "./lines.ts";

/** What a program printed for one position. */
export interface Step {
  position?: PositionLine;
  items: ItemLine[];
  value?: ValueLine;
  others: Line[];
}

/** A run with -h. Headings around the tree, and whatever follows the last value, are left out. */
export interface Transcript {
  tree: ItemLine[];
  start?: ValueLine;
  steps: Step[];
}

/** From the surest sign that a line with one number is the player's value, to no sign at all. */
const VALUE_WORDINGS = [/^\s*Player value now/, /player|value|score|total|points/i, /./];

export function readTranscript(lines: readonly Line[]): Transcript {
  const [opening = [], ...blocks] = intoBlocks(lines);
  const tree = opening.filter(isItem);
  const last = blocks.at(-1);
  if (last && tree.length === 0) {
    // The handout does not say that the tree comes first.
    const [value] = valueLines(last);
    if (value) tree.push(...last.splice(last.indexOf(value) + 1).filter(isItem));
  }
  return {
    tree,
    start: valueLines(opening).at(-1),
    steps: blocks.map((block) => readStep(block, block === last)),
  };
}

/** The opening, then the lines of each position. With no position lines, each value line ends a block. */
function intoBlocks(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  const byPosition = lines.some((line) => line.kind === "position");
  const ends = new Set<Line>(byPosition ? [] : valueLines(lines).slice(0, -1));
  for (const line of lines) {
    if (line.kind === "position") blocks.push([]);
    blocks.at(-1)?.push(line);
    if (ends.has(line)) blocks.push([]);
  }
  return blocks;
}

function readStep(block: readonly Line[], isLast: boolean): Step {
  const items = block.filter(isItem);
  const value = valueLines(block.slice(block.findLastIndex(isItem) + 1))[0] ?? valueLines(block).at(-1);
  const graded = isLast && value ? block.slice(0, block.indexOf(value)) : block;
  return {
    position: block.find((line) => line.kind === "position"),
    items,
    value,
    others: graded.filter((line) => line !== value && (line.kind === "value" || line.kind === "other")),
  };
}

function valueLines(lines: readonly Line[]): ValueLine[] {
  const candidates = lines.filter((line) => line.kind === "value");
  const wording = VALUE_WORDINGS.find((words) => candidates.some((line) => words.test(line.text)));
  return candidates.filter((line) => wording?.test(line.text));
}

const isItem = (line: Line): line is ItemLine => line.kind === "item";
