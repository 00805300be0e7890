import { type Box, boxAround, type Move, walk } from "./engine.ts";
import { LineReader } from "./judging/line-reader.ts";
import { boxOf } from "./judging/position-reader.ts";
import { readTranscript } from "./judging/transcript.ts";
import type { Item, Position } from "./scene.ts";

/** The game as a program printed it with -h, as far as the output can be parsed. */
export function movesIn(history: string, items: Item[], positions: Position[]): (Move & { wrongBox?: Box })[] {
  const moves = walk(items, positions);
  const finds = moves.flatMap(({ found }) => found);
  const { steps } = readTranscript({ items, positions, moves, finds, lines: new LineReader(items, moves) }, history);
  let value = 0;
  return positions.slice(0, steps.length).map((due, i) => {
    const { position = due, items: listed = [], value: told } = steps[i] ?? {};
    value = told && Number.isFinite(told.value) ? told.value : value;
    const { x, y } = Number.isFinite(position.x + position.y) ? position : due;
    const found = listed.map(({ type = "", x, y, value }) => ({ type, x, y, value }));
    const box = boxOf(position);
    const isWrong =
      JSON.stringify(box) !== JSON.stringify(boxAround({ x, y })) &&
      Number.isFinite(box.low.x + box.low.y + box.high.x + box.high.y);
    return { position: { x, y }, found, value, ...(isWrong && { wrongBox: box }) };
  });
}
