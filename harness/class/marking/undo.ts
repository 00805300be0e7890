import { isEqual } from "es-toolkit";
import type { Entry } from "../decisions/read.ts";
import { type Change, type Editor, type OwnRow, ownRowOf } from "./edit.ts";
import { competingWith, keyOf, Outdated } from "./seen.ts";

/** One action's change to the marker's own rows. */
export interface Step {
  student: string;
  removed: OwnRow[];
  added: OwnRow[];
  /** The `keyOf` of every marker's rows on the same subjects, just after the action. */
  left: string[];
}

const keysAround = (entries: readonly Entry[], changed: readonly Entry[]): string[] =>
  competingWith(entries, changed).map(keyOf).sort();

export const stepOf = (student: string, { removed, added }: Change, after: readonly Entry[]): Step => ({
  student,
  removed: removed.map(ownRowOf),
  added: added.map(ownRowOf),
  left: keysAround(after, [...removed, ...added]),
});

export function withUndone(entries: readonly Entry[], step: Step, { read }: Editor): Entry[] {
  const [removed, added] = [step.removed.map(read), step.added.map(read)];
  if (!isEqual(keysAround(entries, [...removed, ...added]), step.left)) {
    throw new Outdated("That decision has been changed or overruled since, so it cannot be undone.");
  }
  const gone = added.map(keyOf);
  return [...entries.filter((entry) => !gone.includes(keyOf(entry))), ...removed];
}
