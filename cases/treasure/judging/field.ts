import type { CaseFile } from "gradehound";
import { type Move, mergeSharedSpots, spotOf, walk } from "../engine.ts";
import { readItems, readPositions } from "../files.ts";
import type { Item, Position } from "../scene.ts";
import { LineReader } from "./line-reader.ts";

const LARGEST_TOTAL = 1_000_000;

/** One case's pair of files. */
export interface Field {
  /** Such as "spacing-tabs". */
  name: string;
  /** The first word of the name, which says what the case is there to test. */
  topic: string;
  treasureFile: CaseFile;
  positionsFile: CaseFile;
  /** One for each spot. */
  items: Item[];
  positions: Position[];
  moves: Move[];
  /** Each item that counts, as often as it does. */
  finds: Item[];
  /** Built on first use, so a large case never builds it. */
  readonly lines: LineReader;
}

/** Rejects files whose correct output the handout does not define. */
export function readField(treasureFile: CaseFile): Field {
  const name = treasureFile.name.replace(/\.treasure$/, "");
  const positionsFile = treasureFile.sibling(`${name}.positions`);
  const listed = readItems(treasureFile);
  const items = mergeSharedSpots(listed);
  const positions = readPositions(positionsFile);
  const moves = walk(items, positions);
  const finds = moves.flatMap((move) => move.found);
  const reached = new Set(finds.map(spotOf));

  const worthless = new Set(items.filter((item) => item.value === 0).map(spotOf));
  const seen = new Set<string>();
  for (const [index, item] of listed.entries()) {
    const refuse = (what: string): never => refuseRow(treasureFile, index, what);
    const spot = spotOf(item);
    if (!/^[A-Za-z]+$/.test(item.type)) refuse("a type that is not made of letters");
    if (item.value === 0 || worthless.has(spot)) refuse("an item whose value is zero");
    if (!Number.isInteger(item.value * 2)) refuse("a value that is not a multiple of 0.5");
    if (seen.has(spot) && reached.has(spot)) refuse("a shared spot that the player reaches");
    seen.add(spot);
  }
  const tooRich = moves.findIndex((move) => Math.abs(move.value) >= LARGEST_TOTAL);
  if (tooRich >= 0) refuseRow(positionsFile, tooRich, "a total of a million or more");

  let reader: LineReader | undefined;
  return {
    name,
    topic: name.replace(/-.*/, ""),
    treasureFile,
    positionsFile,
    items,
    positions,
    moves,
    finds,
    get lines(): LineReader {
      reader ??= new LineReader([...items, ...listed], moves);
      return reader;
    },
  };
}

function refuseRow(file: CaseFile, row: number, what: string): never {
  const lineNumbers = file.text.split("\n").flatMap((line, index) => (line.trim() === "" ? [] : [index + 1]));
  return file.reject(lineNumbers[row] ?? 1, `a case may not hold ${what}, because that is not graded.`);
}
