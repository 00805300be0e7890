import type { Filling, Target } from "./fill.ts";

/**
 * The filled column alone, in the rows that were filled, with what the import needs to place them. So a gradebook that
 * was downloaded last week undoes nothing that has been marked since. Nothing where the platform guards against that.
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
