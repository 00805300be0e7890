/** A .turns file has one turn on each line, such as "Squirrel 2,3 on 5x7 with D 0,1 F 2,3". */
import type { CaseFile } from "gradehound";
import { LARGEST_GRADED } from "./board.ts";
import type { Situation } from "./engine.ts";
import { cellAt, EDGE, emptyField, heightOf, SYMBOL, same, squaresWith, withCell } from "./field.ts";
import type { Square } from "./scene.ts";

const LINE = /^(SQUIRREL|TERRIER) (\d+),(\d+) ON (\d+)X(\d+) WITH((?: [SDTF] \d+,\d+)+)$/;

export function readTurns(file: CaseFile): Situation[] {
  return file.text.split("\n").flatMap((text, i): Situation[] => {
    const line = text
      .replace(/#.*/, "")
      .replace(/[\s()]+/g, " ")
      .trim()
      .toUpperCase()
      .replace(/(\d) ?([,X]) ?(?=\d)/g, "$1$2");
    if (!line) return [];
    const match =
      LINE.exec(line) ?? file.reject(i + 1, 'expected a turn such as "Squirrel 2,3 on 5x7 with D 0,1 F 2,4".');
    const [row = 0, col = 0, height = 0, width = 0] = match.slice(2, 6).map(Number);
    if (Math.max(height, width) > LARGEST_GRADED) file.reject(i + 1, `no side may be over ${LARGEST_GRADED}.`);
    const animal = match[1] === "SQUIRREL" ? "Squirrel" : "Terrier";

    let field = emptyField(height, width);
    const place = (symbol: string, square: Square): void => {
      const cell = cellAt(field, square);
      if (cell === EDGE) file.reject(i + 1, `${square} is off the board.`);
      const hides = symbol === "F" && animal === "Squirrel" && same(square, [row, col]);
      if (cell !== "-" && !hides) file.reject(i + 1, `${square} holds two things.`);
      field = withCell(field, square, symbol);
    };
    place(SYMBOL[animal], [row, col]);
    for (const [, symbol = "", r, c] of (match[6] ?? "").matchAll(/(\w) (\d+),(\d+)/g))
      place(symbol, [Number(r), Number(c)]);
    return [{ animal, field, from: [row, col] }];
  });
}

export function writeTurn({ animal, field, from }: Situation): string {
  const others = [..."SDTF"].flatMap((symbol) =>
    squaresWith(field, symbol)
      .filter((square) => symbol === "F" || !same(square, from))
      .map((square) => `${symbol} ${square}`),
  );
  return `${animal} ${from} on ${heightOf(field)}x${field.width} with ${others.join(" ")}\n`;
}
