import { cellAt, heightOf, same } from "../field.ts";
import { cropTo } from "../replay/crop.ts";
import type { Square } from "../scene.ts";
import type { Turn } from "../transcript.ts";

/** The board as text, with the right square and the student's marked. */
export function sketchOf(
  { field, from, closest }: Turn,
  expected: Square | undefined,
  actual: Square | undefined,
): string {
  const framed = (square: Square): string => {
    const cell = cellAt(field, square);
    if (same(square, expected)) return `<${cell}>`;
    if (same(square, actual)) return `{${cell}}`;
    return same(square, from) ? `[${cell}]` : ` ${cell} `;
  };
  const height = heightOf(field);
  const [rows, cols] = cropTo([from, closest, expected, actual], height, field.width);
  const lines = [
    `   ${cols.map((col) => `${String(col).padStart(2)} `).join("")}`,
    ...rows.map((row) => `${String(row).padStart(2)} ${cols.map((col) => framed([row, col])).join("")}`),
  ];
  const picture = lines.map((line) => line.trimEnd()).join("\n");
  const legend = Object.entries({ "[": "[ ] the animal", "<": "< > expected", "{": "{ } yours" })
    .filter(([frame]) => picture.includes(frame))
    .map(([, meaning]) => meaning);
  const isCropped = rows.length * cols.length < field.cells.length;
  return `${picture}\n   ${legend.join("   ")}${isCropped ? `\n   This is a part of a board of ${height} by ${field.width}.` : ""}`;
}
