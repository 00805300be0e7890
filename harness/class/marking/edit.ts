/** Turns a marker's decision into a change to their own rows. Other markers' rows are overruled, never edited. */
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
  /** Throws an InputError if the row would be invalid in a file. */
  read(row: OwnRow): Entry;
}

export const ownRowOf = ({ written }: Entry): OwnRow => omit(written, ["student"]);

/** The entries after the marker decides `wanted`. `entries` are one student's rows and the class's deductions. */
export function withDecided(entries: readonly Entry[], wanted: Entry, editor: Editor): Entry[] {
  const isSameStudent = ({ student }: Entry): boolean => student === wanted.student;
  const before = entries.filter(isSameStudent);
  let after = replacing(before, wanted, editor);
  // Withdrawing a final mark restores the rows that it overruled. After any other change, overruled rows stay out.
  if (wanted.subject !== "final mark") {
    const stood = standing(before);
    for (const entry of standing(after)) {
      if (!before.includes(entry) || stood.includes(entry) || entry.subject === wanted.subject) continue;
      after = replacing(after, editor.read({ ...ownRowOf(entry), value: NONE }), editor);
    }
  }
  return [...entries.filter((entry) => !isSameStudent(entry)), ...after];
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
