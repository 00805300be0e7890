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
  const listsItemsFirst = blocks.some((block) => afterValue(block).filter(isItem).length < block.filter(isItem).length);
  const steps = blocks.map((block, index) => {
    const isLast = index === blocks.length - 1;
    // Items that follow the value are no finds but a tree, unless this program always prints the value first.
    const aside = new Set<Line>(listsItemsFirst ? afterValue(block).filter(isItem) : []);
    const step = readStep(
      block.filter((line) => !aside.has(line)),
      isLast,
    );
    return isLast ? step : { ...step, others: [...step.others, ...aside] };
  });
  // The handout does not say that the tree comes first.
  const tree = opening.some(isItem) ? opening : afterValue(blocks.at(-1) ?? []);
  return { tree: tree.filter(isItem), start: valueLines(opening).at(-1), steps };
}

function afterValue(block: readonly Line[]): Line[] {
  const value = valueLines(block).at(-1);
  return value ? block.slice(block.indexOf(value) + 1) : [];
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
