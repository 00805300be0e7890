import type { Square } from "../scene.ts";

/** A board with more rows or columns than this is cut down. */
const SHOWN_WHOLE = 9;

/** The rows and the columns that hold these squares and their neighbours. */
export function cropTo(
  squares: readonly (Square | undefined)[],
  height: number,
  width: number,
): [rows: number[], cols: number[]] {
  const along = (axis: 0 | 1, size: number): number[] => {
    const places = squares.flatMap((square) => square?.[axis] ?? []).filter((place) => place >= 0 && place < size);
    const [least, most] = [Math.min(...places) - 1, Math.max(...places) + 1];
    return Array.from({ length: size }, (_, place) => place).filter(
      (place) => size <= SHOWN_WHOLE || (least <= place && place <= most),
    );
  };
  return [along(0, height), along(1, width)];
}
