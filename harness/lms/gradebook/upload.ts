import type { Filling, Target } from "./fill.ts";

/**
 * Only the filled rows and column, plus the columns that the import needs, so that uploading an old download cannot
 * undo newer marks. Undefined for a platform that guards against that itself.
 */
export function rowsToUpload({ gradebook, column }: Target, { rows, delivered }: Filling): string[][] | undefined {
  const { needed, people } = gradebook;
  if (!needed) return undefined;
  const kept = new Set([...needed, column.index, column.comment?.index, column.comment?.formatIndex]);
  const filled = new Set(delivered.map(({ person }) => person.row));
  // Canvas has rows for the maximum and for posting, above its students.
  const firstLine = people[0]?.row.line ?? 0;
  const isWanted = gradebook.rows.map((row) => row.line < firstLine || filled.has(row));
  return rows.filter((_, i) => isWanted[i]).map((cells) => cells.filter((_, index) => kept.has(index)));
}
