/** Turns what a marker decides into a change to their own rows. Nobody else's row is touched: it is overruled. */
import { omit, uniq } from "es-toolkit";
import { NONE } from "../../views/pages/marking.ts";
import { compete, disagree, standing } from "../decisions/conflicts.ts";
import { type Entry, WHOLE_CLASS } from "../decisions/read.ts";
import type { Written } from "../decisions/sheet.ts";

export type OwnRow = Omit<Written, "student">;

export interface Change {
  removed: Entry[];
  added: Entry[];
}

export interface Editor {
  marker: string;
  /** Throws an InputError at a row that a file could not have either. */
  read(row: OwnRow): Entry;
}

export const ownRowOf = ({ written }: Entry): OwnRow => omit(written, ["student"]);

/** The entries once the marker has decided this. They are one student's, and the deductions. */
export function withDecided(entries: readonly Entry[], wanted: Entry, editor: Editor): Entry[] {
  const isBeside = ({ student }: Entry): boolean => student === wanted.student;
  const before = entries.filter(isBeside);
  let after = replacing(before, wanted, editor);
  // When a final mark goes, the marks under it count again. Otherwise what was overruled stays so.
  if (wanted.subject !== "final mark") {
    const stood = standing(before);
    for (const entry of standing(after)) {
      if (!before.includes(entry) || stood.includes(entry) || entry.subject === wanted.subject) continue;
      after = replacing(after, editor.read({ ...ownRowOf(entry), value: NONE }), editor);
    }
  }
  return [...entries.filter((entry) => !isBeside(entry)), ...after];
}

/** Replaces the marker's own rows that compete with `wanted`, and overrules other markers' rows that disagree. */
export function replacing(entries: readonly Entry[], wanted: Entry, { marker, read }: Editor): Entry[] {
  const isReplaced = (entry: Entry): boolean =>
    entry.marker === marker &&
    (wanted.kind === "final-mark" ? entry.subject === wanted.subject : compete(entry, wanted));
  const kept = entries.filter((entry) => !isReplaced(entry));
  const disagreeing = kept.filter((entry) => disagree(entry, wanted));
  // A deleted deduction keeps a row, since other markers' files may still give it.
  if (wanted.kind === "none" && disagreeing.length === 0 && wanted.student !== WHOLE_CLASS) return kept;
  const overrules = uniq(disagreeing.map((entry) => entry.marker)).join(" + ");
  const round = disagreeing.length > 0 ? String(Math.max(...disagreeing.map((entry) => entry.round)) + 1) : "";
  return [...kept, read({ ...ownRowOf(wanted), overrules, round })];
}
