/** Staff's "match" decisions, which say which gradebook row belongs to a submission. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { difference } from "es-toolkit";
import type { Assignment } from "../assignment/assignment.ts";
import { InputError } from "../errors.ts";
import type { Report, SubmissionReport } from "../grading/report/report.ts";
import { groupBy } from "../text/group-by.ts";
import { printable } from "../text/printable.ts";
import { conflictsIn, standing } from "./decisions/conflicts.ts";
import { find } from "./decisions/decision.ts";
import { type Entry, readEntries, readEntry, rejectAt } from "./decisions/read.ts";
import { type OwnRow, replacing } from "./marking/edit.ts";
import { openMarkerFile } from "./marking/marker-file.ts";
import { DECISIONS } from "./results/names.ts";
import { homeOf } from "./results/placement.ts";
import { lastReport } from "./results/read.ts";
import { courseOf } from "./results/up-to-date.ts";

const MARKER = "matches";
const FILE = `${MARKER}.csv`;

/** The gradebook row's id for each submission's id. */
type Matches = Map<string, string>;

export function matchesIn(pairs: readonly string[], submissions: readonly SubmissionReport[]): Matches {
  const chosen: Matches = new Map();
  for (const pair of pairs) {
    const [, named, rowId] = /^(.+)=([^=]+)$/s.exec(pair.normalize()) ?? [];
    if (!named || !rowId) throw new InputError(`--match: write "${pair}" as <submission's id>=<id in the gradebook>.`);
    const id = submissions.find(({ id }) => id === named || printable(id) === named)?.id;
    if (id === undefined) throw new InputError(`--match: there is no submission "${named}".`);
    if (chosen.has(id)) throw new InputError(`--match: "${id}" is given twice.`);
    chosen.set(id, rowId);
  }
  return chosen;
}

interface KeptMatches {
  all: Matches;
  /** Returns the file's path, if it was written. */
  keep(matches: Matches): string | undefined;
}

/** A report in `history/` uses the matches of the current one, and adds none. */
export function keptMatches(assignment: Assignment, results: string, report: Report): KeptMatches {
  const home = homeOf(results);
  const folder = join(home, DECISIONS);
  if (!existsSync(folder)) return { all: new Map(), keep: () => undefined };
  const course = courseOf((home !== results && lastReport(home)) || report, assignment);
  const rows = readEntries(folder, course).filter(({ subject }) => subject === "match");

  const all: Matches = new Map();
  for (const [student, own] of groupBy(rows, (row) => row.student)) {
    const [conflict] = conflictsIn(standing(own));
    if (conflict) throw new InputError(conflict.sentence);
    const match = find(standing(own), "match");
    if (match) all.set(student, match.id);
  }

  function keep(matches: Matches): string | undefined {
    const changed = [...matches].filter(([student, id]) => all.get(student) !== id);
    if (home !== results || changed.length === 0) return undefined;
    const path = join(folder, FILE);
    const file = openMarkerFile(path, course);
    const others = rows.filter(({ marker }) => marker !== MARKER);
    const edits = changed.map(([id, value]) => {
      const read = (row: OwnRow): Entry =>
        readEntry({ student: printable(id), ...row }, FILE, 0, course, rejectAt(path, 0));
      const wanted = read({ decision: "match", item: "", value, reason: "", overrules: "", round: "", work: "" });
      const before = [...others.filter(({ student }) => student === id), ...file.entriesOf(id)];
      return { before, after: replacing(before, wanted, { marker: MARKER, read }) };
    });
    const [before, after] = [edits.flatMap((edit) => edit.before), edits.flatMap((edit) => edit.after)];
    file.save(difference(before, after), difference(after, before));
    return path;
  }
  return { all, keep };
}
