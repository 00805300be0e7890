/** Turns what a marker decides into a change to their own rows. Nobody else's row is touched: it is overruled. */
import { isEqual, omit, uniq } from "es-toolkit";
import { InputError } from "../../errors.ts";
import { type Cells, type Edit, NONE, type Overruling } from "../../views/pages/marking.ts";
import { compete, disagree, standing } from "../decisions/conflicts.ts";
import type { Entry } from "../decisions/read.ts";

export interface Editor {
  marker: string;
  /** Throws an InputError at a row that a file could not have either. */
  read(row: Overruling): Entry;
}

const overrulingOf = ({ written }: Entry): Overruling => omit(written, ["student"]);

/** The entries once the marker has decided this. They are one student's, and the deductions. */
export function withDecided(entries: readonly Entry[], cells: Cells, editor: Editor): Entry[] {
  const wanted = editor.read({ ...cells, overrules: "", round: "" });
  const isBeside = ({ student }: Entry): boolean => student === wanted.student;
  const before = entries.filter(isBeside);
  let after = replacing(before, wanted, editor);
  // When a final mark goes, the marks under it count again. Otherwise what was overruled stays so.
  if (wanted.subject !== "final mark") {
    const stood = standing(before);
    for (const entry of standing(after)) {
      if (!before.includes(entry) || stood.includes(entry) || entry.subject === wanted.subject) continue;
      after = replacing(after, editor.read({ ...overrulingOf(entry), value: NONE }), editor);
    }
  }
  return [...entries.filter((entry) => !isBeside(entry)), ...after];
}

function replacing(entries: readonly Entry[], wanted: Entry, { marker, read }: Editor): Entry[] {
  const isReplaced = (entry: Entry): boolean =>
    entry.marker === marker &&
    (wanted.kind === "final-mark" ? entry.subject === wanted.subject : compete(entry, wanted));
  const kept = entries.filter((entry) => !isReplaced(entry));
  const rivals = kept.filter((entry) => disagree(entry, wanted));
  if (wanted.kind === "none" && rivals.length === 0) return kept;
  const overrules = uniq(rivals.map((entry) => entry.marker)).join(" + ");
  const round = rivals.length > 0 ? String(Math.max(...rivals.map((entry) => entry.round)) + 1) : "";
  return [...kept, read({ ...overrulingOf(wanted), overrules, round })];
}

export const undoOf = (remove: readonly Entry[], add: readonly Entry[]): Edit => ({
  remove: add.map(overrulingOf),
  add: remove.map(overrulingOf),
});

export function withEdit(entries: readonly Entry[], { remove, add }: Edit, { marker, read }: Editor): Entry[] {
  const meaningOf = (entry: Entry): unknown => omit(entry, ["row", "written"]);
  const gone = remove.map(read).map((wanted) => {
    const found = entries.find((entry) => entry.marker === marker && isEqual(meaningOf(entry), meaningOf(wanted)));
    if (found) return found;
    throw new InputError("That row has been changed since, so this cannot be undone.");
  });
  return [...entries.filter((entry) => !gone.includes(entry)), ...add.map(read)];
}
