// Eighths of a turn, clockwise on the screen from due right. The handout's list
// starts at down-left (3) and ends there a whole turn later (11).
const FIRST = 3;
const EIGHTH = Math.PI / 4;

export const nearest = (field, symbol, [row, col]) =>
  field
    .flatMap((cells, r) => cells.map((cell, c) => ({ cell, at: [r, c], far: Math.hypot(r - row, c - col) })))
    .filter(({ cell }) => cell === symbol)
    .sort((a, b) => a.far - b.far)[0].at; // the sort is stable, so the first of a tie wins

export const bearing = ([fromRow, fromCol], [toRow, toCol]) =>
  Math.round(Math.atan2(Math.sign(toRow - fromRow), Math.sign(toCol - fromCol)) / EIGHTH);

export const advance = (field, [row, col], heading, walkable) => {
  const start = FIRST + ((heading - FIRST + 16) % 8);
  return (
    Array.from({ length: 8 }, (_, i) => (start + i) * EIGHTH)
      .map((angle) => [row + Math.round(Math.sin(angle)), col + Math.round(Math.cos(angle))])
      .find(([r, c]) => walkable.includes(field[r]?.[c])) ?? [row, col]
  );
};
